/** What the site keeps in the browser, as `{version, data}` under `runout.<name>`. Nothing unreadable is overwritten. */

import { Observable } from "./engine/observable";
import { useObservable } from "./engine/useObservable";

export interface Store<T> {
  get(): T;
  /** False if the browser refused to keep the value. It then lasts until the page is closed. */
  set(value: T): boolean;
  current: Observable<T>;
}

export interface StoreOptions<T> {
  name: string;
  /** What messages call the data, as a plural after "your". */
  title: string;
  version: number;
  initial: T;
  check: (data: unknown) => data is T;
}

export interface StorageProblem {
  message: string;
  /** The text that could not be read. */
  unreadable?: { name: string; text: string };
}

export const storageProblems = new Observable<readonly StorageProblem[]>([]);

export function createStore<T>({ name, title, version, initial, check }: StoreOptions<T>): Store<T> {
  const key = `runout.${name}`;
  /** False while unreadable text is under the key and nowhere else. */
  let writable = true;

  function load(): T {
    const text = attempt(() => localStorage.getItem(key));
    writable = true;
    if (text === undefined || text === null) return initial;
    const stored = attempt(() => JSON.parse(text));
    if (stored?.version === version && attempt(() => check(stored.data))) return stored.data;
    writable = keepAside(key, text);
    const cause = stored?.version > version ? "were saved by a newer Runout" : "could not be read";
    report({ message: `Your ${title} ${cause}. They have been kept aside, unchanged.`, unreadable: { name, text } });
    return initial;
  }

  const current = new Observable(load());
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.set(load());
  });

  return {
    current,
    get: () => current.value,
    set(data) {
      current.set(data);
      const saved = writable && save(key, JSON.stringify({ version, data }));
      if (!saved) {
        report({
          message: `Your ${title} could not be saved: this browser's storage is full or turned off. They last until you close the page.`,
        });
      }
      return saved;
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useObservable(store.current, (value) => value);
}

/** Moves text to the first free `<key>.unreadable.<n>`, and says whether that worked. */
function keepAside(key: string, text: string): boolean {
  for (let number = 1; ; number++) {
    const aside = `${key}.unreadable.${number}`;
    const there = localStorage.getItem(aside);
    if (there !== null && there !== text) continue;
    if (!save(aside, text)) return false;
    localStorage.removeItem(key);
    return true;
  }
}

function save(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const reported = new Set<string>();

function report(problem: StorageProblem): void {
  if (reported.has(problem.message)) return;
  reported.add(problem.message);
  storageProblems.set([...storageProblems.value, problem]);
}
