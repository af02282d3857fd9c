import { useLayoutEffect } from "preact/hooks";
import { type JobState, useEngine } from "../../engine";
import type { Shown } from "../../engine/calls";
import { isWide } from "../../lib/width";
import { handOverAgain, lastShown, looked, place } from "./session";

/** The list and the totals. Until `state` is `done` they are those of the choice before, so that nothing jumps. */
export function useShown(): { shown: Shown | undefined; state: JobState } {
  const look = looked.value;
  const { page, chosen, near } = place.value;
  const asked = look && { look, place: { page, chosen, near }, open_one: isWide() };
  const question = JSON.stringify(asked);
  const last = lastShown.value;
  const job = useEngine("review.show", last?.question === question ? null : asked);
  useLayoutEffect(() => {
    if (!asked) lastShown.value = undefined;
    else if (job.value) lastShown.value = { question, shown: job.value };
    else if (job.value === null) handOverAgain();
  }, [job.value, question]);

  if (!asked) return { shown: undefined, state: "done" };
  if (last?.question === question) return { shown: last.shown, state: "done" };
  return { shown: job.value ?? last?.shown, state: job.value === null ? "working" : job.state };
}
