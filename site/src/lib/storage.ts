/** What the site keeps in the browser, as `{version, data}` under `runout.<name>`. Nothing unreadable is overwritten. */

import { signal } from "@preact/signals";

export interface Store<T> {
  /** A component that calls this is drawn again when the value changes. */
  get(): T;
  /** False if the browser refused to keep the value. It then lasts until the page is closed. */
  set(value: T): boolean;
}

export interface StoreOptions<T> {
  name: string;
  /** What messages call the data, as a plural after "your". */
  title: string;
  /**
   * The first turns data of version 1 into version 2, and so on, so the version is one more than their number. Older
   * data is brought up to date as it is read, and stays as it was stored until the next change.
   */
  migrations: readonly ((data: unknown) => unknown)[];
  initial: T;
  check: (data: unknown) => data is T;
}

export interface StorageProblem {
  message: string;
  /** The text that could not be read. */
  unreadable?: { name: string; text: string };
}

export const storageProblems = signal<readonly StorageProblem[]>([]);

export function createStore<T>({ name, title, migrations, initial, check }: StoreOptions<T>): Store<T> {
  const key = `runout.${name}`;
  const version = migrations.length + 1;
  /** False while unreadable text is under the key and nowhere else. */
  let writable = true;

  function upToDate(from: number, stored: unknown): T | undefined {
    if (!Number.isInteger(from) || from < 1 || from > version) return undefined;
    const data = migrations.slice(from - 1).reduce((older, migrate) => migrate(older), stored);
    return check(data) ? data : undefined;
  }

  function load(): T {
    const text = attempt(() => localStorage.getItem(key));
    writable = true;
    if (text === undefined || text === null) return initial;
    const stored = attempt(() => JSON.parse(text));
    const data = attempt(() => upToDate(stored.version, stored.data));
    if (data !== undefined) return data;
    writable = keepAside(key, text);
    const cause = stored?.version > version ? "were saved by a newer Runout" : "could not be read";
    report({ message: `Your ${title} ${cause}. They have been kept aside, unchanged.`, unreadable: { name, text } });
    return initial;
  }

  const current = signal(load());
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.value = load();
  });

  return {
    get: () => current.value,
    set(data) {
      current.value = data;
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

/**
 * Asks the browser not to clear the site's storage when space is short or the site goes unvisited. It may refuse, and
 * some browsers ask the user, so this is for when the user has just saved something. Plain HTTP has no such request.
 */
export function keepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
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
  storageProblems.value = [...storageProblems.value, problem];
}
