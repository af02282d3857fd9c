/** What a view may show of the engine's answer about a deal: figures only beside the seats they were counted for. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Job, JobState } from "../engine";
import type { Refusal } from "../engine/calls";
import { isTyping } from "../link";
import type { DealEditor } from "./editor";
import type { Place, Seat } from "./table";

/** A refusal, placed on the table. */
export interface Fault extends Refusal {
  /** The place that the engine blames. */
  at: Place | undefined;
  /** The place whose field is being typed in, and shows the message. */
  by: Place | undefined;
}

export interface Answered<T> {
  /** For the input now shown. */
  state: JobState;
  /** Its rows are the table's. */
  answer: T | undefined;
  /** The answer is for these seats as they were a moment ago, and is drawn dimmed. */
  stale: boolean;
  fault: Fault | undefined;
}

const ABOUT_CARDS = [null, "seat", "hand", "board", "dead"];

/**
 * Keeps the editor on the link, and weighs a job that asks about its text. The last answer stays, so that nothing
 * flickers, while the same seats are counted again or something other than a seat is half typed.
 */
export function useAnswer<T>(editor: DealEditor, job: Job<T>): Answered<T> {
  useLayoutEffect(() => editor.attach(), [editor]);
  const counted = useRef<{ answer: T; seats: readonly Seat[] } | undefined>(undefined);
  const refused = useRef<Refusal | undefined>(undefined);
  const { settled, table } = editor;
  const engineIsDown = job.state === "loading" || (job.state === "error" && !job.error);
  const state = settled || engineIsDown ? job.state : "working";
  const fresh = settled ? job.value : undefined;

  if (fresh !== undefined) counted.current = { answer: fresh, seats: table.seats };
  else if (counted.current) {
    const { seats } = counted.current;
    const halfTyped = job.error?.unfinished && isTyping() && dealt(seats, true) === dealt(table.seats, true);
    if (!(state === "working" ? dealt(seats) === dealt(table.seats) : halfTyped)) counted.current = undefined;
  }
  // A message stays until the engine has spoken again, so that the fields below it keep still.
  if (state !== "working" || fresh !== undefined || job.progress !== undefined) {
    refused.current = settled ? job.error : undefined;
  }

  const fault = refused.current && faultOf(refused.current, editor);
  return { state, answer: counted.current?.answer, stale: fresh === undefined, fault };
}

function dealt(seats: readonly Seat[], withHands = false): string {
  const held = seats.flatMap(({ id, reading }, row) =>
    reading.kind === "empty" ? [] : [[row, id, withHands && reading.text]],
  );
  return JSON.stringify(held);
}

function faultOf(refusal: Refusal, { table, source, focus }: DealEditor): Fault {
  const { where, row, unfinished } = refusal;
  const seat = where === "seat" || where === "hand" ? table.seats[row ?? 0]?.id : undefined;
  const at = where === "board" || where === "dead" ? where : seat;
  const typedIn = source.value === "whole" || !ABOUT_CARDS.includes(where) ? undefined : source.value;
  const helpsTheTyping = at !== undefined && focus.value === typedIn;
  return { ...refusal, at, by: !unfinished || helpsTheTyping ? typedIn : undefined };
}
