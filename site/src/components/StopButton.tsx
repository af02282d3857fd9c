import { SmallButton } from "./SmallButton";

interface Stoppable {
  stopped: boolean;
  stop(): void;
  rerun(): void;
}

/** Stops a job, and then offers to run it again. It stays one button, so that it keeps the focus. */
export function StopButton({ job, again = "Count again" }: { job: Stoppable; again?: string }) {
  return <SmallButton onClick={job.stopped ? job.rerun : job.stop}>{job.stopped ? again : "Stop"}</SmallButton>;
}
