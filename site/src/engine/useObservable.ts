import { useLayoutEffect, useState } from "preact/hooks";
import type { Observable } from "./observable";

/** The observable's value, or the part of it that `select` picks. The component redraws only when that changes. */
export function useObservable<T, Part = T>(
  observable: Observable<T>,
  select: (value: T) => Part = (value) => value as unknown as Part,
): Part {
  const [part, setPart] = useState(() => select(observable.value));
  useLayoutEffect(() => observable.watch((value) => setPart(select(value))), [observable]);
  return part;
}
