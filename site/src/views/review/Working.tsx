import { Progress } from "../../components/Progress";
import type { Job } from "../../engine";

/** A job's progress with a way to stop it, and then a way to start it again. */
export function Working({ job, label }: { job: Job<unknown>; label: string }) {
  if (!job.stopped && job.state !== "working" && job.state !== "loading") return null;
  return (
    <div class="review-working">
      <span class="muted small">{job.stopped ? "Stopped" : label}</span>
      {!job.stopped && <Progress value={job.progress} label={label} />}
      <button type="button" class="button small" onClick={job.stopped ? job.rerun : job.stop}>
        {job.stopped ? "Start again" : "Stop"}
      </button>
    </div>
  );
}
