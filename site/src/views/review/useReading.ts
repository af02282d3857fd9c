import { useLayoutEffect } from "preact/hooks";
import { type Job, useEngine } from "../../engine";
import { drops, refuse, replace, text, typed } from "./session";

/** Has the engine read the field, and each drop in its turn. `waiting` says that some drop has yet to be read. */
export function useReading(): { field: Job<unknown>; files: Job<unknown>; waiting: boolean } {
  const now = text.value;
  const known = !now.trim() || (typed.value.text === now && typed.value.listing);
  const field = useEngine("review.read", known ? null : { text: now });
  useLayoutEffect(() => {
    if (field.value || field.error) typed.value = { text: now, listing: field.value };
  }, [field.value, field.error]);

  const [next, ...later] = drops.value.filter((drop) => !drop.listing);
  const files = useEngine("review.read", next?.data ? { files: next.files, data: next.data } : null);
  useLayoutEffect(() => {
    if (!next) return;
    if (files.value) replace(next, { files: next.files, listing: files.value });
    else if (files.error) refuse(next, files.error.message);
    // Files that were stopped make way for those that were given in their place.
    else if (files.stopped && later.length > 0) replace(next, undefined);
  }, [files.value, files.error, files.stopped, later.length]);

  return { field, files, waiting: next !== undefined };
}
