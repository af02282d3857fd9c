/** The user's own ranges: in the browser, and as a file. */

import { createStore } from "../lib/storage";

export interface NamedRange {
  name: string;
  range: string;
}

export const LONGEST_NAME = 60;
export const FILE_NAME = "runout-ranges.json";
const FORMAT = "runout-ranges";
const VERSION = 1;
const LARGEST_FILE_MB = 5;
const MOST_IN_A_FILE = 1000;

export const savedRanges = createStore<NamedRange[]>({
  name: "ranges",
  title: "saved ranges",
  migrations: [],
  initial: [],
  check: (data): data is NamedRange[] => Array.isArray(data) && data.every(isNamedRange),
});

function isNamedRange(item: unknown): item is NamedRange {
  const { name, range } = (item ?? {}) as Record<string, unknown>;
  return typeof name === "string" && name.trim() !== "" && typeof range === "string";
}

export function fileText(ranges: readonly NamedRange[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 2)}\n`;
}

/** The ranges in an exported file, and a sentence for each entry that is not one. Throws a message for the user. */
export async function readFile(file: File): Promise<{ ranges: NamedRange[]; faults: string[] }> {
  if (file.size > LARGEST_FILE_MB * 1e6)
    throw new Error(`${file.name} is too large: the limit is ${LARGEST_FILE_MB} MB.`);
  const { format, version, ranges } = parse(await file.text());
  if (format === FORMAT && typeof version === "number" && version > VERSION) {
    throw new Error(`${file.name} comes from a newer Runout (format ${version}). Reload the page to update it.`);
  }
  if (format !== FORMAT || version !== VERSION || !Array.isArray(ranges)) {
    throw new Error(`${file.name} is not a whole file of Runout ranges. Choose one that Export made.`);
  }
  if (ranges.length > MOST_IN_A_FILE) {
    throw new Error(`${file.name} has ${ranges.length} ranges, and the limit is ${MOST_IN_A_FILE}. Split the file.`);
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

/** Adds ranges and overwrites none. One that is there already is skipped, and a name in use gets a number. */
export function merge(saved: readonly NamedRange[], incoming: readonly NamedRange[]) {
  const byName = new Map(saved.map(({ name, range }) => [name, range]));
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
  return { ranges: [...saved, ...added], added: added.length, renamed };
}
