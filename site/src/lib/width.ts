import { signal } from "@preact/signals";

const query = matchMedia("(min-width: 60rem)");
const wide = signal(query.matches);
query.addEventListener("change", () => {
  wide.value = query.matches;
});

/** Whether there is room for a side panel. */
export function isWide(): boolean {
  return wide.value;
}
