/** The spot check's answer: the verdict, the choices side by side, and the working. */

import { Amount } from "../../components/Amount";
import { Bar } from "../../components/Bar";
import { Progress } from "../../components/Progress";
import type { Answered } from "../../deal/useAnswer";
import type { Job } from "../../engine";
import type { SpotAnswer } from "../../engine/calls";
import { percent, signed } from "../../lib/format";

const TONES: Record<string, string> = { fold: "fold", "too close to tell": "close" };

interface VerdictProps {
  job: Job<SpotAnswer>;
  answered: Answered<SpotAnswer>;
  /** The amounts are money, or go with stacks or prizes, so they need not be big blinds. */
  ownUnit: boolean;
  /** Said in the verdict's place while there is none. */
  waiting: string;
}

export function Verdict({ job, answered: { answer, stale }, ownUnit, waiting }: VerdictProps) {
  const prizes = answer?.prizes;
  const long = job.state === "working" && !stale;
  return (
    <section class={`panel spot-answer${stale ? " stale" : ""}`} aria-label="Answer">
      <p class={`spot-advice ${answer && !stale ? toneOf(answer) : ""}`} data-testid="advice">
        {answer ? (
          <>
            <strong>{answer.verdict}:</strong> {answer.reason}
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
        <Figure name={prizes ? "Needed by ICM" : "Equity needed"} id="needed">
          {answer && percent(answer.needed)}
        </Figure>
        <Figure name={answer?.call === 0 ? "EV of checking" : "EV of calling"} id="ev" unit={unitOf(answer, ownUnit)}>
          {answer && signed(answer.ev, answer.decimals)}
        </Figure>
        {prizes ? (
          <>
            <Figure name="Needed in chips" id="chip-needed">
              {percent(prizes.chip_needed)}
            </Figure>
            <Figure name="Risk premium" id="risk-premium">
              {`${signed(100 * prizes.risk_premium)}%`}
            </Figure>
          </>
        ) : (
          <>
            <Figure name="Pot odds" id="pot-odds">
              {answer?.call === 0 ? undefined : answer?.pot_odds}
            </Figure>
            <Figure
              name="Largest bet I could call"
              id="largest-bet"
              unit={answer?.largest_bet === "any" ? "" : unitOf(answer, ownUnit)}
            >
              {answer?.largest_bet}
            </Figure>
          </>
        )}
      </dl>
      <div class="spot-basis">
        <p>
          {answer && (
            <span data-testid="method">
              {(long || job.stopped) && "Estimate. "}
              {answer.basis}
            </span>
          )}{" "}
          It counts {(answer ? prizes : ownUnit) ? "prizes" : "chips"}, at a showdown with no more betting.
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

/** A range that partly calls and partly folds has no one verdict, unless a raise is weighed for all of it. */
export function isMixed({ split, fold_share: folds }: SpotAnswer): boolean {
  return Boolean(split?.calls.range && split.folds.range) && folds === null;
}

function toneOf(answer: SpotAnswer): string {
  return isMixed(answer) ? "" : (TONES[answer.best] ?? "go");
}

export function unitOf(answer: SpotAnswer | undefined, ownUnit: boolean): string {
  return answer?.prizes ? "" : ownUnit ? (answer?.currency ?? "chips") : "bb";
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
  children: string | undefined;
}) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {children ? (
          <span data-testid={id}>
            <Amount text={children} />
          </span>
        ) : (
          "–"
        )}
        {children && unit && <small> {unit}</small>}
      </dd>
    </div>
  );
}

/** Folding, calling and raising side by side. */
export function Choices({ answer, stale, ownUnit }: { answer: SpotAnswer; stale: boolean; ownUnit: boolean }) {
  const { choices, best, fold_share: folds, called_equity: called } = answer;
  if (folds === null) return null;
  return (
    <div class={`stack${stale ? " stale" : ""}`}>
      <dl class="spot-choices">
        {choices.map(([action, ev]) => (
          <div key={action} class={action === best ? "best" : undefined}>
            <dt>
              {action.charAt(0).toUpperCase() + action.slice(1)}
              {action === best && " (best)"}
            </dt>
            <dd>
              <span data-testid={`${action}-ev`}>
                <Amount text={signed(ev, answer.decimals)} />
              </span>{" "}
              <small>{unitOf(answer, ownUnit) || "in prizes"}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="small muted">
        They fold {percent(folds)} of the time.
        {typeof called === "number" && ` Against the rest, your equity is ${percent(called)}.`}
      </p>
    </div>
  );
}

/** What the size of the bet asks of both players, whatever they hold. */
export function ForTheBettor({ answer: { bettor, prizes, names }, stale }: { answer: SpotAnswer; stale: boolean }) {
  if (!bettor) return null;
  return (
    <section class={`panel stack spot-bettor${stale ? " stale" : ""}`} aria-label="For the bettor">
      <h2>
        For the bettor{names[1] && ` (${names[1]})`}
        {prizes && ", in prizes"}
      </h2>
      <dl>
        <Figure name="Folds that a bluff needs" id="folds-needed">
          {percent(bettor.folds_needed)}
        </Figure>
        <Figure name="Minimum defence" id="minimum-defence">
          {percent(bettor.minimum_defence)}
        </Figure>
        <Figure name="Bluffs that the bet allows" id="bluff-share">
          {percent(bettor.bluff_share)}
        </Figure>
      </dl>
      <p class="small muted">
        If you go on less often than the minimum defence, any bluff gains. If more of their bets are bluffs than the bet
        allows, any hand that beats a bluff should call. A bluff here never wins a showdown.
      </p>
    </section>
  );
}

export function SpotWorking({ answer, stale }: { answer: SpotAnswer; stale: boolean }) {
  return (
    <div class={`stack${stale ? " stale" : ""}`}>
      <ol class="working">
        {answer.working.map(({ name, formula, figures, result }) => (
          <li key={name}>
            {name} <span class="muted">= {formula}</span>
            <span class="sum">{`${figures} = ${result}`}</span>
          </li>
        ))}
      </ol>
      <p class="small muted">
        EV is what you gain on average, compared with folding. What you have put in already is no longer yours, and
        counts as part of the pot. {answer.assumption}
      </p>
    </div>
  );
}
