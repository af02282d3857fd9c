import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitCards } from "../../components/deck";
import { Icon } from "../../components/Icon";
import type { DrillQuestion } from "../../engine/calls";
import { hrefOf } from "../../link";
import { Explanation } from "./Explanation";
import { QuestionCards } from "./QuestionCards";
import type { Round } from "./useRound";

const FIVE = 5;

/** One question: its cards, the ways to answer it, and the verdict. */
export function QuestionPanel({ task, round }: { task: string; round: Round }) {
  const { question, answer, verdict } = round;
  const [picks, setPicks] = useState<{ of?: DrillQuestion; cards: string[] }>({ cards: [] });
  const picked = picks.of === question ? picks.cards : [];
  const picking = question?.choices.length === 0 && !verdict;
  const heading = useRef<HTMLHeadingElement>(null);
  const onward = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (verdict) onward.current?.focus();
  }, [verdict]);

  // Focus is lost with the button that led here, unless the user has put it somewhere else.
  useLayoutEffect(() => {
    if (question && document.activeElement?.matches("body, main")) heading.current?.focus({ preventScroll: true });
  }, [question]);

  function toggle(card: string) {
    if (answer) return;
    setPicks(({ of, cards }) => {
      const held = of === question ? cards : [];
      return { of: question, cards: held.includes(card) ? held.filter((other) => other !== card) : [...held, card] };
    });
  }

  function check() {
    if (picked.length === FIVE) round.give(picked.join(""));
  }

  function next() {
    heading.current?.focus();
    round.next();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!question || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && event.target === heading.current) {
      event.preventDefault();
      if (verdict) next();
      else check();
    }
    const options = picking ? splitCards(question.hands[0] + question.board) : question.choices;
    const option = options[Number(event.key) - 1];
    if (!option || answer) return;
    // From the heading, Enter checks the cards. On a card it would choose that card.
    heading.current?.focus();
    if (picking) toggle(option);
    else round.give(option);
  }

  return (
    <section class="panel stack question" aria-label="Question" onKeyDown={onKeyDown}>
      <h2 ref={heading} tabIndex={-1}>
        {task}
      </h2>
      {question && <QuestionCards question={question} verdict={verdict} picked={picked} onToggle={toggle} />}
      {question && question.choices.length > 0 && <Choices choices={question.choices} round={round} />}
      {picking && (
        <div class="row">
          <button type="button" class="button primary" aria-disabled={picked.length !== FIVE} onClick={check}>
            Check
          </button>
          <span class="muted small" aria-live="polite">
            {picked.length > FIVE
              ? `${picked.length} chosen: put back ${picked.length - FIVE}`
              : `${picked.length} of 5 chosen`}
          </span>
        </div>
      )}
      {question && verdict && (
        <>
          <Explanation drill={question.drill} verdict={verdict} repeated={round.repeated} />
          <div class="row">
            <button ref={onward} type="button" class="button primary" onClick={next}>
              Next question
            </button>
            <a class="small" href={hrefOf({ deal: question.deal })}>
              Open in the calculator
            </a>
          </div>
        </>
      )}
    </section>
  );
}

function Choices({ choices, round }: { choices: readonly string[]; round: Round }) {
  const { answer, verdict } = round;
  return (
    <div class="answers">
      {choices.map((choice) => {
        const grade = choice === verdict?.right_choice ? "right" : verdict && choice === answer ? "wrong" : "";
        return (
          <button
            key={choice}
            type="button"
            class={`button ${grade}`}
            disabled={verdict !== undefined}
            onClick={() => round.give(choice)}
          >
            {grade && <Icon name={grade === "right" ? "check" : "close"} />}
            {choice}
          </button>
        );
      })}
    </div>
  );
}
