import { signal } from "@preact/signals";

function watch(query: string): () => boolean {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return () => matches.value;
}

/** Whether there is room for the answer beside the question. */
export const isWide = watch("(min-width: 60rem)");

/** Whether thirteen keys abreast would be too narrow for a thumb. */
export const isNarrow = watch("(max-width: 36.99rem)");
