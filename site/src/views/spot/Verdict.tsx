/** The spot check's answer: the verdict, the choices side by side, and the working. */

import { Bar } from "../../components/Bar";
import { Figure } from "../../components/Figure";
import { Progress } from "../../components/Progress";
import { StopButton } from "../../components/StopButton";
import type { Answered } from "../../deal/useAnswer";
import type { Job } from "../../engine";
import type { SpotAnswer } from "../../engine/calls";
import { capital, percent, signed } from "../../lib/format";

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
  const check = answer?.check;
  const long = job.state === "working" && !stale;
  const stoppable = long || (job.state === "working" && job.progress !== undefined);
  return (
    <section class={`panel spot-answer${stale ? " stale" : ""}`} aria-label="Answer">
      <p class={`advice ${answer && !stale ? toneOf(answer) : ""}`} data-testid="advice">
        {answer ? (
          <>
            <strong>{answer.advice.headline}:</strong> {answer.advice.reason}
          </>
        ) : (
          waiting
        )}
      </p>
      <div class="price-bar" aria-hidden="true">
        <Bar value={check?.equity ?? 0} />
        {check && <i style={{ left: percent(check.needed) }} />}
      </div>
      <dl>
        <Figure name="My equity" testId="equity" value={check && percent(check.equity)} />
        <Figure
          name={check?.payouts ? "Needed by ICM" : "Equity needed"}
          testId="needed"
          value={check && percent(check.needed)}
        />
        <Figure
          name={check?.call === 0 ? "EV of checking" : "EV of calling"}
          testId="ev"
          unit={unitOf(answer, ownUnit)}
          value={answer && signed(answer.check.ev, answer.decimals)}
        />
        {check && check.chip_needed !== null && check.risk_premium !== null ? (
          <>
            <Figure name="Needed in chips" testId="chip-needed" value={percent(check.chip_needed)} />
            <Figure name="Risk premium" testId="risk-premium" value={`${signed(100 * check.risk_premium)}%`} />
          </>
        ) : (
          <>
            <Figure name="Pot odds" testId="pot-odds" value={check?.call === 0 ? undefined : answer?.pot_odds} />
            <Figure
              name="Largest bet I could call"
              testId="largest-bet"
              unit={answer?.largest_bet === "any" ? "" : unitOf(answer, ownUnit)}
              value={answer?.largest_bet}
            />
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
          It counts {(check ? check.payouts : ownUnit) ? "prizes" : "chips"}, at a showdown with no more betting.
        </p>
        {(stoppable || job.stopped) && <StopButton job={job} />}
        {stoppable && <Progress value={job.progress} label="Counting" />}
      </div>
    </section>
  );
}

/** A range that partly calls and partly folds has no one verdict, unless a raise is weighed for all of it. */
export function isMixed({ check: { by_combo: split, fold_share: folds } }: SpotAnswer): boolean {
  return Boolean(split?.calls && split.folds) && folds === null;
}

function toneOf(answer: SpotAnswer): string {
  return isMixed(answer) ? "" : (TONES[answer.check.best] ?? "go");
}

export function unitOf(answer: SpotAnswer | undefined, ownUnit: boolean): string {
  return answer?.check.payouts ? "" : ownUnit ? (answer?.currency ?? "chips") : "bb";
}

/** Folding, calling and raising side by side. */
export function Choices({ answer, stale, ownUnit }: { answer: SpotAnswer; stale: boolean; ownUnit: boolean }) {
  const { best, fold_share: folds, called_equity: called } = answer.check;
  if (folds === null) return null;
  return (
    <div class={`stack${stale ? " stale" : ""}`}>
      <dl class="spot-choices">
        {answer.choices.map(([action, ev]) => (
          <Figure
            key={action}
            name={capital(action) + (action === best ? " (best)" : "")}
            class={action === best ? "best" : undefined}
            testId={`${action}-ev`}
            unit={unitOf(answer, ownUnit) || "in prizes"}
            value={signed(ev, answer.decimals)}
          />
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
export function ForTheBettor({ answer: { check, names }, stale }: { answer: SpotAnswer; stale: boolean }) {
  const { folds_needed: folds, minimum_defence: defence, bluff_share: bluffs } = check;
  if (folds === null || defence === null || bluffs === null) return null;
  return (
    <section class={`panel stack spot-bettor${stale ? " stale" : ""}`} aria-label="For the bettor">
      <h2>
        For the bettor{names[1] && ` (${names[1]})`}
        {check.payouts && ", in prizes"}
      </h2>
      <dl>
        <Figure name="Folds that a bluff needs" testId="folds-needed" value={percent(folds)} />
        <Figure name="Minimum defence" testId="minimum-defence" value={percent(defence)} />
        <Figure name="Bluffs that the bet allows" testId="bluff-share" value={percent(bluffs)} />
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
      <ol class="with-markers working">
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
