import { Observable } from "../engine/observable";
import { useObservable } from "../engine/useObservable";

const query = matchMedia("(min-width: 60rem)");
const wide = new Observable(query.matches);
query.addEventListener("change", () => wide.set(query.matches));

/** Whether there is room for a side panel. */
export function useWide(): boolean {
  return useObservable(wide, (value) => value);
}
