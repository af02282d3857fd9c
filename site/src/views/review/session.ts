/** What is under review. It outlasts a visit to another view, and never reaches the link or storage. */

import { signal } from "@preact/signals";
import type { Listing, ReviewedHand } from "../../engine/calls";

export type Filter = "all" | "all_in" | "showdown";

export interface Source {
  text?: string;
  files?: { name: string; size: number }[];
  /** The files' bytes, one after another. */
  data?: Uint8Array;
  hero?: string;
}

export interface Session {
  source: Source;
  /** Set while chosen files are being fetched from the disk, or to say why they could not be. */
  opening?: true | string;
  listing?: Listing;
  /** The listing is of the same hands for another hero, and stands in until the new one is ready. */
  stale?: boolean;
  /** The currency or tournament whose winnings are shown. */
  unit?: string;
  filter: Filter;
  page: number;
  /** A place in `listing.hands`. */
  chosen?: number;
  /** The last hand that was reviewed, so that Back finds it drawn at once and can return to its place in it. */
  opened?: { text: string; hero: string | undefined; hand: ReviewedHand };
}

/** The engine owns the limit. Past this size the bytes are not worth fetching, and it refuses by the sizes alone. */
const NEVER_READ = 64 * 2 ** 20;

export const session = signal<Session>({ source: {}, filter: "all", page: 0 });

export function change(changes: Partial<Session>): void {
  session.value = { ...session.value, ...changes };
}

export function start(source: Source, opening?: Session["opening"]): void {
  session.value = { source, opening, filter: "all", page: 0 };
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  const source = { files: chosen.map(({ name, size }) => ({ name, size })) };
  const all = new Blob([...chosen]);
  if (all.size > NEVER_READ) return start(source);
  start(source, true);
  const data = await all.arrayBuffer().catch(() => undefined);
  if (session.value.source !== source) return;
  if (data) start({ ...source, data: new Uint8Array(data) });
  else start(source, "That could not be opened. Choose it again.");
}
