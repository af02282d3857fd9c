import "./drills.css";
import { Announce } from "../../components/Announce";
import { Choice } from "../../components/Choice";
import { CopyButton } from "../../components/CopyButton";
import { Messages } from "../../components/Field";
import { Figure } from "../../components/Figure";
import { Page } from "../../components/Page";
import { gameNamed, HOLDEM } from "../../engine/games";
import { whole } from "../../lib/format";
import { currentUrl, hrefOf, linkParams, setLink } from "../../link";
import { QuestionPanel } from "./QuestionPanel";
import { type Contest, contestOf, type Drill, NO_SCORE, reset, scores } from "./scores";
import { useRound } from "./useRound";

const DRILLS: Record<Drill, { name: string; task: string }> = {
  five: { name: "Which five play?", task: "Choose the best five cards." },
  name: { name: "What have you got?", task: "Name your best hand." },
  winner: { name: "Which hand wins?", task: "Choose the winner, or split the pot." },
  equity: { name: "Guess the equity", task: "How much of the pot is yours?" },
  call: { name: "Call or fold?", task: "Is the price right?" },
};
const ALL = Object.keys(DRILLS) as Drill[];
const GAMES = ["holdem", "omaha"].map((value) => ({ value, label: gameNamed(value).label }));

export function DrillsView() {
  const link = linkParams();
  const drill = ALL.find((name) => name === link.drill) ?? "five";
  const round = useRound(drill);
  const { verdict } = round;
  const contest = contestOf(drill, round.game);
  const inLink = (game: string) => (game === HOLDEM.name ? undefined : game);
  const unanswered = () => new URL(hrefOf({ ...link, picked: undefined, answer: undefined }), currentUrl()).href;
  return (
    <Page title="Drills" state={round.state} hideTitle class="drills">
      <nav class="drill-tabs" aria-label="Drills">
        {ALL.map((name) => (
          <a
            key={name}
            href={hrefOf({ view: "drills", drill: name, game: inLink(round.game) })}
            aria-current={name === drill || undefined}
          >
            {DRILLS[name].name}
          </a>
        ))}
      </nav>
      <div class="drill-head">
        <ScoreLine contest={contest} />
        <Choice
          label="Game"
          value={round.game}
          options={GAMES}
          onChange={(game) => setLink({ game: inLink(game), cards: undefined, picked: undefined, answer: undefined })}
        />
      </div>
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
      <div class="row">
        <CopyButton label="Copy question link" icon="link" text={unanswered} disabled={!round.question} class="small" />
        <button
          type="button"
          class="button small quiet"
          onClick={() => confirm(`Set your score in “${DRILLS[drill].name}” back to nothing?`) && reset(contest)}
        >
          Reset score
        </button>
      </div>
      <p class="prose muted small">
        {about(drill, round.game)} {drill !== "equity" && "The number keys choose cards or answers in order. "}Enter
        goes on. Your score stays in this browser.
      </p>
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
    <dl class="score-line">
      <Figure name="Score" testId="score" value={`${whole(right)} of ${whole(answered)}`} />
      <Figure name="Streak" testId="streak" value={whole(streak)} />
      <Figure name="Best streak" testId="best-streak" value={whole(bestStreak)} />
    </dl>
  );
}
