/** What a view may show of the engine's answer about a deal: figures only beside the seats they were counted for. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Job, JobState } from "../engine";
import type { Refusal } from "../engine/calls";
import { isTyping, linkParams } from "../link";
import type { DealEditor } from "./editor";
import type { Place, Table } from "./table";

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
 * flickers, while the same seats are counted again, or while one more card is half typed after its cards.
 */
export function useAnswer<T>(editor: DealEditor, job: Job<T>): Answered<T> {
  useLayoutEffect(() => editor.attach(), [editor, linkParams().view]);
  const counted = useRef<{ answer: T; table: Table } | undefined>(undefined);
  const refused = useRef<Refusal | undefined>(undefined);
  const { table, held } = editor;
  const settled = editor.settled && !editor.changingGame;
  const engineIsDown = job.state === "loading" || (job.state === "error" && !job.error);
  const state = settled && held ? "incomplete" : settled || engineIsDown ? job.state : "working";
  const fresh = settled && !held ? job.value : undefined;
  const refusal = held ? { message: held, where: null, row: null, unfinished: true } : job.error;

  if (fresh !== undefined) counted.current = { answer: fresh, table };
  else if (counted.current) {
    const then = counted.current.table;
    const halfTyped = refusal?.unfinished && ABOUT_CARDS.includes(refusal.where) && isTyping();
    const stays =
      state === "working" ? seatsOf(then) === seatsOf(table) : halfTyped && cardsOf(then) === cardsOf(table);
    if (!stays) counted.current = undefined;
  }
  // A message stays until the engine has spoken again, so that the fields below it keep still.
  if (state !== "working" || fresh !== undefined || job.progress !== undefined) {
    refused.current = settled ? refusal : undefined;
  }

  const fault = refused.current && faultOf(refused.current, editor);
  return { state, answer: counted.current?.answer, stale: fresh === undefined, fault };
}

function seatsOf({ game, seats }: Table): string {
  return (
    game.name + JSON.stringify(seats.flatMap(({ id, reading }, row) => (reading.kind === "empty" ? [] : [row, id])))
  );
}

function cardsOf(table: Table): string {
  const hands = table.seats.map(({ reading }) => reading.text).filter(Boolean);
  return JSON.stringify([seatsOf(table), hands, table.board.reading.cards, table.dead.reading.cards]);
}

function faultOf(refusal: Refusal, { table, source, focus, held }: DealEditor): Fault {
  const { where, row, unfinished } = refusal;
  const seat = where === "seat" || where === "hand" ? table.seats[row ?? 0]?.id : undefined;
  const at = where === "board" || where === "dead" ? where : seat;
  const typedIn = source.value === "whole" || !ABOUT_CARDS.includes(where) ? undefined : source.value;
  const helpsTheTyping = (at !== undefined || held) && focus.value === typedIn;
  return { ...refusal, at, by: !unfinished || helpsTheTyping ? typedIn : undefined };
}
