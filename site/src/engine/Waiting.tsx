import "./Waiting.css";
import { Messages } from "../components/Field";
import { Progress } from "../components/Progress";
import type { Job } from "./useEngine";

/** The progress of a panel's count, with a way to stop it. Nothing for a quick one. */
export function Waiting({ job, label }: { job: Job<unknown>; label: string }) {
  if (job.error) return <Messages hint={job.error.message} />;
  if (!job.stopped && (job.state !== "working" || job.progress === undefined)) return null;
  return (
    <div class="waiting">
      <Progress value={job.progress} label={label} />
      <StopButton job={job} />
    </div>
  );
}

export function StopButton({ job }: { job: Job<unknown> }) {
  return (
    <button type="button" class="button small" onClick={job.stopped ? job.rerun : job.stop}>
      {job.stopped ? "Count again" : "Stop"}
    </button>
  );
}
