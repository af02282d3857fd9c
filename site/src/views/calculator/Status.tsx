/** How the answer was reached or why there is none, and the choices that a long or simulated count leaves open. */

import { Choice } from "../../components/Choice";
import { faultProps, Messages } from "../../components/Field";
import { Progress } from "../../components/Progress";
import { StopButton } from "../../components/StopButton";
import { seeTheField } from "../../deal/faults";
import type { Answered } from "../../deal/useAnswer";
import type { Job } from "../../engine";
import type { Answer } from "../../engine/calls";
import { duration, whole } from "../../lib/format";
import { linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";

const DEFAULT_DEALS = 200_000;
const DEALS = [10_000, 50_000, 100_000, DEFAULT_DEALS].map((value) => ({ value, label: whole(value) }));

/** The line under the deal. Its height is kept for it. */
export function Status({ job, answered }: { job: Job<Answer>; answered: Answered<Answer> }) {
  const { fault, stale, state } = answered;
  if (fault) {
    const message = fault.by === undefined ? faultProps(fault) : { hint: seeTheField(fault) };
    return (
      <div class="status" id="deal-status">
        <Messages {...message} />
      </div>
    );
  }
  const long = job.state === "working" && (job.value !== undefined || job.progress !== undefined);
  const answer = stale && long ? undefined : answered.answer;
  return (
    <div class="status" id="deal-status">
      {answer ? (
        <p class={stale ? "stale" : undefined} data-testid="method">
          <span class={answer.method === "exact" ? "badge" : "badge warn"}>{answer.basis.name}</span>{" "}
          {!figuresHidden() && answer.basis.detail}
        </p>
      ) : (
        <p>{job.stopped ? "Stopped." : (WAITING[state] ?? "Counting…")}</p>
      )}
      {long && <Progress value={job.progress} label="Counting" />}
      {(long || job.stopped) && <StopButton job={job} />}
    </div>
  );
}

const WAITING: Partial<Record<Job<Answer>["state"], string>> = {
  loading: "Loading. You can type the deal meanwhile.",
  error: "The engine is not running.",
};

export function Simulation({ answer }: { answer: Answer }) {
  const { deals = `${DEFAULT_DEALS}` } = linkParams();
  const seconds = answer.exact_seconds;
  return (
    <section class="panel stack simulation" aria-label="Simulation">
      <Choice
        label="Deals to simulate"
        showLabel
        value={DEALS.find(({ value }) => `${value}` === deals)?.value ?? answer.sample}
        options={DEALS}
        onChange={(value) => setLink({ deals: value === DEFAULT_DEALS ? undefined : String(value) })}
      />
      {!answer.estimate && answer.deals < answer.sample && (
        <p class="row muted small">
          <button type="button" class="button small" onClick={() => setLink({ method: "simulate" })}>
            Simulate all {whole(answer.sample)}
          </button>
          There was time for {whole(answer.deals)}.
        </p>
      )}
      {seconds === null ? (
        <p class="muted small">There are too many deals to count them all within ten minutes.</p>
      ) : (
        <p class="row muted small">
          <button type="button" class="button small" onClick={() => setLink({ method: "exact" })}>
            Count exactly
          </button>
          about {duration(seconds)}
        </p>
      )}
    </section>
  );
}
