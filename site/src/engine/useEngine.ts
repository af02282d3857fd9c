import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Refusal } from "./calls";
import { phase, send } from "./client";
import type { AnswerOf, ArgsOf, Call, Reply } from "./messages";

/** The values of `<main data-state>`. */
export type JobState = "loading" | "working" | "incomplete" | "done" | "error";

/** A request to the engine. All but `last` is about the arguments of this very render, never about older ones. */
export interface Job<T> {
  /** `incomplete`: no arguments, unfinished text, or stopped. `error`: a refusal, or an engine that has failed. */
  state: JobState;
  /** The answer, or a provisional one while `state` is not `done`. */
  value: T | undefined;
  /** `value`, or else the last one for older arguments: to show dimmed, so that nothing jumps. */
  last: T | undefined;
  /** From 0 to 1, once the job has reported any. */
  progress: number | undefined;
  /** Why the input was refused. A failed engine is not reported here, but by `BootStatus`. */
  error: Refusal | undefined;
  stopped: boolean;
  /** Give up, and keep the provisional value. */
  stop(): void;
  /** Run again from the start, as after `stop`. */
  rerun(): void;
}

interface Run<T> {
  value?: T;
  progress?: number;
  error?: Refusal;
  done?: true;
  stopped?: true;
  cancel?: () => void;
}

/**
 * Keep `call` answered for these arguments, which are compared by value (bytes by identity). New arguments or an
 * unmount cancel the old job, and `null` asks nothing. A background job waits for the others.
 */
export function useEngine<C extends Call>(
  call: C,
  args: ArgsOf<C> | null,
  { background = false } = {},
): Job<AnswerOf<C>> {
  type T = AnswerOf<C>;
  const engine = phase.value;
  const [attempt, setAttempt] = useState(0);
  const [, setReplies] = useState(0);
  const redraw = () => setReplies((replies) => replies + 1);
  const latest = useRef<Run<T>>({});

  // Sent while drawing and not from an effect, so that the engine works while the rest of the view is drawn.
  const run = useMemo(() => {
    latest.current.cancel?.();
    const fresh: Run<T> = {};
    latest.current = fresh;
    if (args === null) return fresh;
    fresh.cancel = send(call, args, background ? "background" : "foreground", (reply) => {
      Object.assign(fresh, changeFrom(reply));
      redraw();
    });
    return fresh;
  }, [call, JSON.stringify(args, bytesByIdentity), attempt]);
  useLayoutEffect(() => () => latest.current.cancel?.(), []);

  const last = useRef<T | undefined>(undefined);
  if (run.value !== undefined) last.current = run.value;

  function state(): JobState {
    if (run.done) return "done";
    if (run.error) return run.error.unfinished ? "incomplete" : "error";
    if (args === null || run.stopped) return "incomplete";
    return engine === "ready" ? "working" : engine === "failed" ? "error" : "loading";
  }

  return {
    state: state(),
    value: run.value,
    last: last.current,
    progress: run.progress,
    error: run.error,
    stopped: run.stopped ?? false,
    stop() {
      if (run.done || run.error) return;
      run.cancel?.();
      run.stopped = true;
      redraw();
    },
    rerun: () => setAttempt((attempts) => attempts + 1),
  };
}

const MOST_TELLING_FIRST: readonly JobState[] = ["error", "loading", "incomplete", "working"];

/** The state of a page that waits on several jobs. */
export function overallState(...jobs: readonly { state: JobState }[]): JobState {
  return MOST_TELLING_FIRST.find((state) => jobs.some((job) => job.state === state)) ?? "done";
}

function changeFrom(reply: Reply): Run<unknown> {
  switch (reply.kind) {
    case "progress":
      return { progress: reply.value };
    case "provisional":
      return { value: reply.value };
    case "answer":
      return { value: reply.value, progress: 1, done: true };
    case "refusal":
      return { value: undefined, error: reply.value };
  }
}

const identities = new WeakMap<Uint8Array, number>();
let lastIdentity = 0;

function bytesByIdentity(_name: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  if (!identities.has(value)) identities.set(value, ++lastIdentity);
  return { bytes: identities.get(value) };
}
