import { useEffect, useState } from "preact/hooks";
import { type Job, useEngine } from "../../engine";
import type { Answer } from "./answer";

/** Long enough that the next keystroke does not find the engine busy with a side panel. */
const PAUSE_MS = 180;

/** A further question about an answer, put once that answer has stood for a moment. */
export function useAhead<T>(call: string, answer: Answer, wanted: boolean): Job<T> {
  const { deal, method } = answer;
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(deal), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [deal]);
  const args = wanted && settled === deal ? { deal, simulated: method === "simulated" } : null;
  return useEngine<T>(call, args, { background: true });
}
