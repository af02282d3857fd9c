/** What is under review, and how it is being looked at. It outlasts a visit to another view, and never reaches the link or storage. */

import { batch, computed, signal } from "@preact/signals";
import type { FileEntry, Listing, ReviewedHand } from "../../engine/calls";
import { merge } from "./loaded";
import { type Filters, inOrderOfPlay, ordered, rowsOf, type Sort, select } from "./selection";

export const PAGE_SIZE = 20;

/** Files that were given together. They wait for their bytes, then for the engine, and then have a listing. */
export interface Drop {
  files: FileEntry[];
  /** The files' bytes, one after another. */
  data?: Uint8Array;
  listing?: Listing;
}

interface Place {
  page: number;
  /** The open hand's identity. */
  chosen?: string;
  /** Each new one brings that part of the list into sight. */
  landing?: { on: "list" | "hand" };
}

/** The engine owns the limit. Past this size the bytes are not worth fetching, and it refuses by the sizes alone. */
const NEVER_READ = 64 * 2 ** 20;

export const text = signal("");
/** The last reading of the field. It stands in while an edit is being read. */
export const typed = signal<{ text: string; listing?: Listing }>({ text: "" });
export const drops = signal<readonly Drop[]>([]);
/** Why the last drop could not be read. */
export const refusal = signal<string | undefined>(undefined);
export const filters = signal<Filters>({});
export const sort = signal<Sort>("time");
export const place = signal<Place>({ page: 0 });
/** The last hand that was reviewed, so that Back finds it drawn at once and can return to its place in it. */
export const opened = signal<{ text: string; hero: string | undefined; hand: ReviewedHand } | undefined>(undefined);

const typedListing = computed(() => typed.value.listing);
export const loaded = computed(() => merge([...drops.value.map((drop) => drop.listing), typedListing.value]));
const played = computed(() => inOrderOfPlay(loaded.value.hands));
export const followed = computed(() => filters.value.hero);
export const allRows = computed(() => rowsOf(played.value, followed.value));
export const selected = computed(() => select(allRows.value, filters.value));
export const listed = computed(() => ordered(selected.value.followed, sort.value));

export function isEmpty(): boolean {
  return drops.value.length === 0 && !text.value.trim();
}

export function clear(): void {
  batch(() => {
    type("");
    drops.value = [];
    opened.value = undefined;
    look({}, "time");
  });
}

export function type(to: string): void {
  batch(() => {
    text.value = to;
    refusal.value = undefined;
    if (!to.trim()) typed.value = { text: to };
  });
}

/** Another choice of hands, or another order, starts at the top of the list. */
export function look(through: Filters, by: Sort = sort.value): void {
  batch(() => {
    filters.value = through;
    sort.value = by;
    place.value = { page: 0 };
  });
}

export function filterBy(changes: Filters): void {
  look({ ...filters.value, ...changes });
}

/** Opens a hand of the list, on the page that holds it. */
export function open(identity: string): void {
  const index = listed.value.findIndex(({ hand }) => hand.identity === identity);
  place.value = { page: Math.floor(Math.max(index, 0) / PAGE_SIZE), chosen: identity, landing: { on: "hand" } };
}

/** Adds the files to whatever is loaded. */
export async function addFiles(chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  const drop: Drop = { files: chosen.map(({ name, size }) => ({ name, size })) };
  const all = new Blob([...chosen]);
  batch(() => {
    refusal.value = undefined;
    drops.value = [...drops.value, drop];
  });
  const data = all.size > NEVER_READ ? new ArrayBuffer(0) : await all.arrayBuffer().catch(() => undefined);
  if (data) replace(drop, { ...drop, data: new Uint8Array(data) });
  else refuse(drop, "That could not be opened. Choose it again.");
}

export function replace(drop: Drop, by: Drop | undefined): void {
  drops.value = drops.value.flatMap((each) => (each === drop ? (by ?? []) : each));
}

export function refuse(drop: Drop, reason: string): void {
  if (!drops.value.includes(drop)) return;
  const [only, ...more] = drop.files;
  batch(() => {
    replace(drop, undefined);
    refusal.value = only && more.length === 0 ? `${only.name}: ${reason}` : reason;
  });
}
