import "./ranges.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { faultProps, Messages } from "../../components/Field";
import { Page } from "../../components/Page";
import { ChooserSheet } from "../../deal/ChooserSheet";
import { DealEditor } from "../../deal/editor";
import { seeTheField } from "../../deal/faults";
import { equityQuestion, Lesson, MakeLesson, withheld } from "../../deal/Lesson";
import { DealField, GameChoice, Places } from "../../deal/Places";
import { holding, placesOf, tableOf, withCell } from "../../deal/table";
import { type Answered, useAnswer } from "../../deal/useAnswer";
import { type Job, overallState, useEngine } from "../../engine";
import type { Equities } from "../../engine/calls";
import { GAMES } from "../../engine/games";
import { Waiting } from "../../engine/Waiting";
import { duration } from "../../lib/format";
import { isWide } from "../../lib/width";
import { amendLink, hrefOf, linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";
import { BY_POSITION } from "../../ranges/ExampleRanges";
import { EveryFlop } from "./EveryFlop";
import { Blockers, Curves, NextCards } from "./Insights";
import { SeatHead } from "./SeatHead";
import { linkedStreet, sidesOf } from "./sides";
import { Workbench } from "./Workbench";

const OPENING = `BTN = ${BY_POSITION.open.BTN} vs BB = ${BY_POSITION.call.BB} on Ks8h5h`;
const WITH_GRIDS = GAMES.filter((game) => !game.patterns);

const editor = new DealEditor({ kind: "deal", opening: tableOf([[], []]) });

export function RangesView() {
  const params = linkParams();
  const { deal = OPENING, street } = params;
  useLayoutEffect(() => amendLink({ deal }), [params]);

  const [patientFor, setPatientFor] = useState<string>();
  const asked = JSON.stringify([deal, street]);
  const job = useEngine("study.equities", { deal, street, patient: patientFor === asked });
  // Sent last, it takes the first turn.
  const seats = useEngine("study.seats", { deal, street });
  const answered = useAnswer(editor, job);
  const { answer, stale, fault } = withheld(answered);
  const hidden = figuresHidden();
  // A draft that was made before the link's seats were read would undo them to nothing.
  const seated = useRef(false);
  seated.current ||= editor.current && editor.text === deal;
  const study = seats.error || !seated.current ? undefined : seats.last;
  const sides = sidesOf(editor, study, fault ? undefined : answer);
  for (const { draft } of study && seats.value ? sides : []) draft.sorted();
  useLastStreetAfterDealing();

  const wrong = fault?.unfinished === false && fault.by === undefined;
  const waitsToBeAsked = !stale && answer?.seconds != null && answer.figures.length === 0;
  const state = waitsToBeAsked ? "incomplete" : overallState(answered, seats);
  const final = state === "done" && answer?.deal ? answer : undefined;
  const editing = { editor, fault, chooserHidden: isWide() && !chooserIsUp() };
  const deals = (cards: string[]) => {
    editor.whenRead(placesOf(editor.table), () =>
      cards.join() === editor.table.board.reading.cards.join()
        ? setLink({ street: undefined, guessed: undefined })
        : editor.step(withCell(editor.table, "board", holding(cards)), "board"),
    );
    editor.chooser.reset();
  };

  return (
    <Page title="Ranges" state={state} hideTitle wide class="study">
      <Lesson question={equityQuestion(editor, final?.figures[0]?.equity)} />
      <div class="deal-line">
        <DealField
          editor={editor}
          describedBy="study-status"
          placeholder="As in BTN = 40% vs BB = 30% on Ks8h5h"
          invalid={wrong}
        />
      </div>
      <section class="stack study-deal" aria-label="The deal" inert={editor.blank}>
        <div class="table study-board">
          <GameChoice editor={editor} games={WITH_GRIDS} />
          <Places editing={editing} />
        </div>
        {sides.map((side) => (
          <SeatHead key={side.id} editing={editing} side={side} stale={stale} />
        ))}
      </section>
      <Chooser />
      <Status job={job} answered={answered} onInsist={() => setPatientFor(asked)} />
      {study && <Workbench study={study} sides={sides} deal={deal} stale={!seats.value} equitiesStale={stale} />}
      {/* Painting rewrites a range, so a note on it above the grids would move them as it went. */}
      <Messages notes={fault ? [] : answered.answer?.notes} />
      {study && !hidden && (
        <div class="columns insights">
          {study.street === "preflop" && answer?.whole && !fault && (
            <EveryFlop study={study} deal={answer.whole} sides={sides} onDeal={deals} />
          )}
          <Curves sides={sides} stale={stale} />
          <Blockers study={study} sides={sides} stale={stale} />
          {answer?.deal && !fault && (study.street === "flop" || study.street === "turn") && (
            <NextCards study={study} sides={sides} deal={final?.deal} onDeal={deals} />
          )}
        </div>
      )}
      <p class="row">
        {!hidden && (
          <a class="button small" href={hrefOf({ deal })}>
            Open in the calculator
          </a>
        )}
        {answer?.deal && (
          <a class="button small" href={hrefOf({ view: "spot", deal: answer.deal })}>
            Check a call
          </a>
        )}
        <MakeLesson />
      </p>
      <Announce text={final?.sentence ?? ""} />
    </Page>
  );
}

/** The chooser's calls when it was last put away. With room for it, it is drawn only from a call until Done. */
const putAwayAt = signal(0);
const chooserIsUp = () => editor.chooser.calls.value > putAwayAt.value;

function Chooser() {
  function putAway() {
    putAwayAt.value = editor.chooser.calls.value;
  }
  useLayoutEffect(() => putAway, []);
  if (!isWide()) return <ChooserSheet editor={editor} street={linkedStreet()} />;
  if (!chooserIsUp()) return null;
  return (
    <div class="study-chooser">
      <ChooserSheet editor={editor} street={linkedStreet()} />
      <button type="button" class="button small primary" onClick={putAway}>
        Done
      </button>
    </div>
  );
}

/** A card that is dealt is there to be looked at, so the view leaves any earlier street that was open. */
function useLastStreetAfterDealing() {
  const { text, cards, suits_chosen } = editor.table.board.reading;
  // Suits that were chosen move when a seat takes one of their cards, and that deals nothing.
  const board = suits_chosen ? text : cards.join("");
  const last = useRef(board);
  useLayoutEffect(() => {
    if (last.current !== board && editor.source.value !== undefined) amendLink({ street: undefined });
    last.current = board;
  }, [board]);
}

function Status({ job, answered, onInsist }: { job: Job<Equities>; answered: Answered<Equities>; onInsist(): void }) {
  const { answer, stale, fault } = answered;
  const seconds = stale ? null : (answer?.seconds ?? null);
  const long = job.stopped || (job.state === "working" && job.progress !== undefined && !answer?.sentence);

  function content() {
    if (fault) return <Messages {...(fault.by === undefined ? faultProps(fault) : { hint: seeTheField(fault) })} />;
    if (figuresHidden()) return <p class="muted">The figures wait for your guess.</p>;
    if (seconds !== null) return <LongCount seconds={seconds} exact={!!answer?.figures.length} onInsist={onInsist} />;
    if (long) return <Waiting job={job} label="Counting each hand" />;
    if (!answer)
      return <p class="muted">{job.state === "loading" ? "Loading. You can type meanwhile." : "Counting…"}</p>;
    if (!answer.deal) return <p class="muted">One range alone. Give the other seat a range to see equities.</p>;
    return (
      <p class={stale ? "stale" : undefined}>
        <Exact /> {answer.sentence}
      </p>
    );
  }

  return (
    <div class="study-status" id="study-status">
      {content()}
    </div>
  );
}

const Exact = () => (
  <span class="badge" data-testid="method">
    Exact
  </span>
);

const LIMIT_SECONDS = 600;

function LongCount({ seconds, exact, onInsist }: { seconds: number; exact: boolean; onInsist(): void }) {
  if (seconds > LIMIT_SECONDS) {
    return (
      <p class="muted">Counting each hand would pass the limit of ten minutes. Deal a flop, or drop the dead cards.</p>
    );
  }
  return (
    <p class="row muted">
      {exact && <Exact />}
      <button type="button" class="button small" onClick={onInsist}>
        Count each hand’s equity
      </button>
      about {duration(seconds)}
    </p>
  );
}
