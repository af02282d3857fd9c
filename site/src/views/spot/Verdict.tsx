import type { ComponentChildren } from "preact";
import { Bar } from "../../components/Bar";
import { Progress } from "../../components/Progress";
import type { Job } from "../../engine";
import type { SpotAnswer } from "../../engine/calls";
import { percent, signed } from "../../lib/format";

const TONES: Record<string, string> = { fold: "fold", "too close to tell": "close" };

/** The answer: what to do, and the figures behind it. `waiting` is said in its place while there is none. */
export function Verdict({ job, answer, waiting }: { job: Job<SpotAnswer>; answer?: SpotAnswer; waiting: string }) {
  const [word, ...reason] = answer?.advice.split(":") ?? [];
  const stale = job.value === undefined;
  const long = job.state === "working" && !stale;
  return (
    <section class={`panel spot-answer${stale ? " stale" : ""}`} aria-label="Answer">
      <p class={`spot-advice ${answer && !stale ? (TONES[answer.best] ?? "go") : ""}`} data-testid="advice">
        {answer ? (
          <>
            <strong>{word}:</strong>
            {reason.join(":")}
          </>
        ) : (
          waiting
        )}
      </p>
      <div class="price-bar" aria-hidden="true">
        <Bar value={answer?.equity ?? 0} />
        {answer && <i style={{ left: percent(answer.needed) }} />}
      </div>
      <dl>
        <Figure name="My equity" id="equity">
          {answer && percent(answer.equity)}
        </Figure>
        <Figure name="Equity needed" id="needed">
          {answer && percent(answer.needed)}
        </Figure>
        <Figure name={answer?.call === 0 ? "EV of checking" : "EV of calling"} id="ev" unit="bb">
          {answer && signed(answer.ev)}
        </Figure>
        <Figure name="Pot odds" id="pot-odds">
          {answer?.call === 0 ? undefined : answer?.pot_odds}
        </Figure>
        <Figure name="Largest bet I could call" id="largest-bet" unit={answer?.largest_bet === "any" ? "" : "bb"}>
          {answer?.largest_bet}
        </Figure>
      </dl>
      <div class="spot-basis">
        <p>
          {answer && (
            <span data-testid="method">
              {(long || job.stopped) && "Estimate. "}
              {answer.basis}
            </span>
          )}{" "}
          It assumes a showdown with no more betting.
        </p>
        {job.state === "working" && (long || job.progress !== undefined) && (
          <>
            <button type="button" class="button small" onClick={job.stop}>
              Stop
            </button>
            <Progress value={job.progress} label="Counting" />
          </>
        )}
        {job.stopped && (
          <button type="button" class="button small" onClick={job.rerun}>
            Count again
          </button>
        )}
      </div>
    </section>
  );
}

function Figure({
  name,
  id,
  unit,
  children,
}: {
  name: string;
  id: string;
  unit?: string;
  children: ComponentChildren;
}) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {children ? <span data-testid={id}>{children}</span> : "–"}
        {children && unit && <small> {unit}</small>}
      </dd>
    </div>
  );
}
