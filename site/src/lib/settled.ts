import { useEffect, useState } from "preact/hooks";

/** Whether the value has stood for so long, as it must before a long count is begun for it. */
export function useSettled(value: string, pauseMs: number): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pauseMs);
    return () => clearTimeout(timer);
  }, [value]);
  return settled === value;
}
