import { useMemo, useRef } from "preact/hooks";
import { useEngine } from "../../engine";
import { tidyLayout } from "./parts";

/** How the text divides into fields. `last` is that, or else the latest layout of earlier text. */
export function useLayout(text: string) {
  const tidy = useMemo(() => tidyLayout(text), [text]);
  const job = useEngine("layout.fields", tidy ? null : { deal: text });
  const value = tidy ?? job.value;
  const last = useRef(value);
  if (value) last.current = value;
  return { value, last: last.current, working: job.state === "working" };
}
