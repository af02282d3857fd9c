import { Messages } from "../../components/Field";
import { Progress } from "../../components/Progress";
import type { Job } from "../../engine";
import type { Answer } from "../../engine/calls";
import type { Fault } from "./fault";
import { StopButton } from "./Waiting";
import { methodDetail, methodName } from "./wording";

/** The line under the deal: how the answer was reached, or why there is none. Its height is kept for it. */
export function Status({ job, fault }: { job: Job<Answer>; fault: Fault | undefined }) {
  if (fault) {
    const message = fault.inPlace
      ? { hint: "No answer until the marked field is mended." }
      : fault.unfinished
        ? { hint: fault.message }
        : { error: fault.message };
    return (
      <div class="status" id="deal-status">
        <Messages {...message} />
      </div>
    );
  }
  const long = job.state === "working" && (job.value !== undefined || job.progress !== undefined);
  const answer = job.value ?? (job.state === "working" && !long ? job.last : undefined);
  return (
    <div class="status" id="deal-status">
      {answer ? (
        <p class={job.value ? undefined : "stale"} data-testid="method">
          <span class={answer.method === "exact" ? "badge" : "badge warn"}>{methodName(answer)}</span>{" "}
          {methodDetail(answer)}
        </p>
      ) : (
        <p>{waitingText(job)}</p>
      )}
      {long && <Progress value={job.progress} label="Counting" />}
      {(long || job.stopped) && <StopButton job={job} />}
    </div>
  );
}

function waitingText({ state, stopped }: Job<Answer>): string {
  if (stopped) return "Stopped.";
  if (state === "loading") return "Loading. You can enter cards meanwhile.";
  return state === "error" ? "The engine is not running." : "Counting…";
}
