/** The user's own ranges: in the browser, and as a file. */

import { createStore, keepStorage } from "../lib/storage";

export interface NamedRange {
  name: string;
  range: string;
}

export const LONGEST_NAME = 60;
export const FILE_NAME = "runout-ranges.json";
const FORMAT = "runout-ranges";
const VERSION = 1;
const MOST_IN_A_FILE = 1000;
export const MOST_REMOVED = 50;

const list = {
  migrations: [],
  initial: [],
  check: (data: unknown): data is NamedRange[] => Array.isArray(data) && data.every(isNamedRange),
};
const saved = createStore<NamedRange[]>({
  ...list,
  name: "ranges",
  title: "saved ranges",
  merge(base, ours, theirs) {
    const left = without(theirs, without(base, ours));
    return [...left, ...newcomers(left, without(ours, base)).added];
  },
});
/** Those that were deleted or replaced, latest first. */
const removed = createStore<NamedRange[]>({
  ...list,
  name: "removed-ranges",
  title: "deleted ranges",
  merge(base, ours, theirs) {
    const left = without(theirs, without(base, ours));
    return [...without(ours, [...base, ...left]), ...left].slice(0, MOST_REMOVED);
  },
});

/** Whether the browser kept a change. If not, it lasts until the page is closed. */
interface Kept {
  kept: boolean;
}

/** A change that may have put a range among the removed ones. */
export interface Displacement extends Kept {
  old?: NamedRange;
  oldKept: boolean;
}

export const savedRanges = saved.get;

export function restorableRanges(): NamedRange[] {
  return without(removed.get(), saved.get());
}

/** Saves or restores a range under its own name. Another of that name gives way, and can be restored in its turn. */
export function putRange(entry: NamedRange): Displacement {
  const before = saved.get();
  const namesake = before.find(({ name }) => name === entry.name);
  const kept = saved.set(namesake ? before.map((other) => (other === namesake ? entry : other)) : [...before, entry]);
  keepStorage();
  const old = namesake && !same(namesake, entry) ? namesake : undefined;
  // A restored range stays among the removed ones until the browser has kept it, or a reload would find it in neither.
  return { kept, old, oldKept: setAside(old, kept ? entry : undefined) };
}

export function deleteRange(old: NamedRange): Displacement {
  const kept = saved.set(without(saved.get(), [old]));
  return { kept, old, oldKept: setAside(old) };
}

/** Whether the browser kept the change. */
export function forgetRemoved(ranges: readonly NamedRange[]): boolean {
  return removed.set(without(removed.get(), ranges));
}

function setAside(old: NamedRange | undefined, restored?: NamedRange): boolean {
  const rest = without(removed.get(), [old, restored]);
  if (!old && rest.length === removed.get().length) return true;
  return removed.set((old ? [old, ...rest] : rest).slice(0, MOST_REMOVED));
}

function without(ranges: readonly NamedRange[], unwanted: readonly (NamedRange | undefined)[]): NamedRange[] {
  return ranges.filter((entry) => !unwanted.some((other) => same(entry, other)));
}

function same(one: NamedRange, other: NamedRange | undefined): boolean {
  return one.name === other?.name && one.range === other.range;
}

function isNamedRange(item: unknown): item is NamedRange {
  const { name, range } = (item ?? {}) as Record<string, unknown>;
  return typeof name === "string" && name.trim() !== "" && typeof range === "string";
}

export function fileText(ranges: readonly NamedRange[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 2)}\n`;
}

/** The ranges in an exported file, and a sentence for each entry that is not one. Throws a message for the user. */
export function rangesIn(fileName: string, text: string): { ranges: NamedRange[]; faults: string[] } {
  const { format, version, ranges } = parse(text);
  if (format === FORMAT && typeof version === "number" && version > VERSION) {
    throw new Error(`${fileName} comes from a newer Runout (format ${version}). Reload the page to update it.`);
  }
  if (format !== FORMAT || version !== VERSION || !Array.isArray(ranges)) {
    throw new Error(`${fileName} is not a whole file of Runout ranges. Choose one that Export made.`);
  }
  if (ranges.length > MOST_IN_A_FILE) {
    throw new Error(`${fileName} has ${ranges.length} ranges, and the limit is ${MOST_IN_A_FILE}. Split the file.`);
  }
  return {
    ranges: ranges.filter(isNamedRange).map(({ name, range }) => ({ name: name.trim(), range })),
    faults: ranges.flatMap((item, index) => (isNamedRange(item) ? [] : `Entry ${index + 1} lacks a name or a range.`)),
  };
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** Adds ranges and overwrites none. */
export function addRanges(incoming: readonly NamedRange[]): Kept & { added: number; renamed: number } {
  const { added, renamed } = newcomers(saved.get(), incoming);
  keepStorage();
  // Written even with none added: those that are there already may be ones that the browser refused before.
  const kept = incoming.length === 0 || saved.set([...saved.get(), ...added]);
  return { kept, added: added.length, renamed };
}

/** The incoming ranges as they can join a list. One that is there already is skipped, and a name in use gets a number. */
function newcomers(present: readonly NamedRange[], incoming: readonly NamedRange[]) {
  const byName = new Map(present.map(({ name, range }) => [name, range]));
  const added: NamedRange[] = [];
  let renamed = 0;
  for (const { name: wanted, range } of incoming) {
    let name = wanted;
    for (let number = 2; (byName.get(name) ?? range) !== range; number++) name = `${wanted} (${number})`;
    if (byName.has(name)) continue;
    byName.set(name, range);
    added.push({ name, range });
    if (name !== wanted) renamed++;
  }
  return { added, renamed };
}
