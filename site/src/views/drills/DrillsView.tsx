import "./drills.css";
import { Announce } from "../../components/Announce";
import { Messages } from "../../components/Field";
import { Figure } from "../../components/Figure";
import { Page } from "../../components/Page";
import { Select } from "../../components/Select";
import { SmallButton } from "../../components/SmallButton";
import { gameNamed, HOLDEM } from "../../engine/games";
import { whole } from "../../lib/format";
import { linkParams, setLink } from "../../link";
import { QuestionPanel } from "./QuestionPanel";
import { type Contest, contestOf, type Drill, NO_SCORE, reset, scores } from "./scores";
import { NO_QUESTION, useRound } from "./useRound";

const DRILLS: Record<Drill, { name: string; task: string }> = {
  five: { name: "Which five play?", task: "Choose the best five cards." },
  name: { name: "What have you got?", task: "Name your best hand." },
  winner: { name: "Which hand wins?", task: "Choose the winner, or split the pot." },
  equity: { name: "Guess the equity", task: "How much of the pot is yours?" },
  call: { name: "Call or fold?", task: "Is the price right?" },
};
const ALL = Object.keys(DRILLS) as Drill[];
const CONTESTS = [HOLDEM, gameNamed("omaha")].flatMap((game) =>
  ALL.map((drill) => ({
    value: contestOf(drill, game.name),
    label: game === HOLDEM ? DRILLS[drill].name : `${DRILLS[drill].name} (${game.label})`,
    group: game.label,
    link: { drill, game: game === HOLDEM ? undefined : game.name },
  })),
);

export function DrillsView() {
  const link = linkParams();
  const drill = ALL.find((name) => name === link.drill) ?? "five";
  const round = useRound(drill);
  const { verdict } = round;
  const contest = contestOf(drill, round.game);
  const choose = (chosen: Contest) =>
    setLink({ ...CONTESTS.find(({ value }) => value === chosen)?.link, ...NO_QUESTION });
  return (
    <Page
      title="Drills"
      state={round.state}
      beside={<Select label="Drill" hideLabel value={contest} options={CONTESTS} onChange={choose} />}
    >
      <div class="stack drill">
        {round.error ? (
          <div class="panel stack">
            <Messages error={round.error} />
            <p>
              <button type="button" class="button primary" onClick={round.next}>
                Deal a new question
              </button>
            </p>
          </div>
        ) : (
          <QuestionPanel task={DRILLS[drill].task} round={round} />
        )}
        <div class="stack">
          <ScoreLine contest={contest} />
          <p class="muted small">{about(drill, round.game)} Your score stays in this browser.</p>
          <p class="muted small by-keys">
            {drill !== "equity" && "The number keys choose cards or answers in order. "}Enter goes on.
          </p>
          <p>
            <SmallButton
              onClick={() => confirm(`Set your score in “${DRILLS[drill].name}” back to nothing?`) && reset(contest)}
            >
              Reset score
            </SmallButton>
          </p>
        </div>
      </div>
      <Announce text={verdict ? `${verdict.right ? "Right" : "Wrong"}. ${verdict.why}` : ""} />
    </Page>
  );
}

function about(drill: Drill, game: string): string {
  if (drill === "equity" || drill === "call") return "There is no more betting, and every card to come is dealt.";
  const themes =
    game === HOLDEM.name
      ? "the board plays, three pair, a counterfeited pair, kickers, the wheel, four to a flush"
      : "a flush, a straight or a full house that would take one hole card, or three";
  return `Most questions are the hands that players misread: ${themes}.`;
}

function ScoreLine({ contest }: { contest: Contest }) {
  const { right, answered, streak, bestStreak } = scores.get()[contest] ?? NO_SCORE;
  return (
    <dl class="figure-row">
      <Figure name="Score" testId="score" value={`${whole(right)} of ${whole(answered)}`} />
      <Figure name="Streak" testId="streak" value={whole(streak)} />
      <Figure name="Best streak" testId="best-streak" value={whole(bestStreak)} />
    </dl>
  );
}
