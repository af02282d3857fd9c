import { useEffect, useState } from "preact/hooks";
import { type AnswerOf, type Job, useEngine } from "../../engine";
import type { Answer } from "../../engine/calls";

/** Long enough that the next keystroke does not find the engine busy with a side panel. */
const PAUSE_MS = 180;

interface Ahead<T> {
  job: Job<T>;
  /** What the engine has said about this answer's deal. It stays while the answer is dimmed. */
  told: T | undefined;
  busy: boolean;
}

/** A further question about an answer, put once that answer has stood for a moment. */
export function useAhead<C extends "ahead.next_cards" | "ahead.earlier_streets">(
  call: C,
  answer: Answer,
  wanted: boolean,
): Ahead<AnswerOf<C>> {
  const { deal, method } = answer;
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(deal), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [deal]);
  const args = wanted && settled === deal ? { deal, simulated: method === "simulated" } : null;
  const job = useEngine(call, args, { background: true });
  const told = job.last?.deal === deal ? job.last : undefined;
  return { job, told, busy: wanted && !told && !job.stopped && !job.error };
}
