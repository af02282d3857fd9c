import { Messages } from "../components/Field";
import { Progress } from "../components/Progress";
import { StopButton } from "../components/StopButton";
import type { Job } from "./useEngine";

/** The progress of a panel's count, with a way to stop it. Nothing for a quick one. */
export function Waiting({ job, label }: { job: Job<unknown>; label: string }) {
  if (job.error) return <Messages hint={job.error.message} />;
  if (!job.stopped && (job.state !== "working" || job.progress === undefined)) return null;
  return (
    <div class="line">
      <Progress value={job.progress} label={label} />
      <StopButton job={job} />
    </div>
  );
}
