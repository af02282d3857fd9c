import { useLayoutEffect, useState } from "preact/hooks";
import type { Answer } from "../../engine/calls";

/** Most answers come sooner, and are then the only change that the panels draw. The seats wait as long to dim. */
const DIM_AFTER_MS = 100;
const FRAME_MS = 17;

export interface Shown {
  answer: Answer | undefined;
  /** The answer is for earlier input. */
  stale: boolean;
}

/**
 * What the panels show. They are most of the page, so they follow a frame behind, and the equities are painted first.
 * `awaited` says that the engine has yet to reply.
 */
export function useFollowing(now: Shown, awaited: boolean): Shown {
  const [shown, setShown] = useState(now);
  const { answer, stale } = now;
  useLayoutEffect(() => {
    const follow = () => setShown(now);
    // This timer also serves a hidden tab, which has no frames.
    let timer = setTimeout(follow, DIM_AFTER_MS);
    const frame = requestAnimationFrame(() => {
      if (awaited) return;
      clearTimeout(timer);
      timer = setTimeout(follow, FRAME_MS);
    });
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, [answer, stale, awaited]);
  return answer && shown.answer ? shown : now;
}
