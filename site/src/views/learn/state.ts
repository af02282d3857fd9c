import type { JobState } from "../../engine";

const MOST_TELLING_FIRST: readonly JobState[] = ["error", "loading", "incomplete", "working"];

/** The state of a page that waits on several jobs. */
export function overallState(...jobs: readonly { state: JobState }[]): JobState {
  return MOST_TELLING_FIRST.find((state) => jobs.some((job) => job.state === state)) ?? "done";
}
