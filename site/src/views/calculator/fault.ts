import type { Refusal } from "../../engine/calls";
import type { Place } from "./parts";
import type { Draft } from "./useDraft";

/** A refusal, placed on the page. */
export interface Fault {
  message: string;
  place: Place | undefined;
  unfinished: boolean;
  /** Whether it is shown by its place's own field, and not by the field for the whole deal. */
  inPlace: boolean;
}

export function faultOf({ message, where, unfinished }: Refusal, draft: Draft): Fault {
  const place = where === "board" || where === "dead" ? where : rowOf(/^seat (\d+)$/.exec(where ?? "")?.[1], draft);
  const inPlace = !unfinished && place !== undefined && place === draft.source;
  return { message: renumbered(message, draft), place, unfinished, inPlace };
}

/** The engine's words with the page's seat numbers, which differ below an empty seat. */
export function renumbered(message: string, draft: Draft): string {
  return message.replace(/(?<=\b[Ss]eat )\d+/g, (seat) => String((rowOf(seat, draft) ?? Number(seat) - 1) + 1));
}

/** The row whose stake a refusal is about, if it is about one. */
export function stakeRowOf(refusal: Refusal | null | undefined): number | undefined {
  const seat = /^The amount put in by seat (\d+)/.exec(refusal?.message ?? "");
  return seat ? Number(seat[1]) - 1 : undefined;
}

function rowOf(seat: string | undefined, { parts }: Draft): number | undefined {
  return [...parts.seats.keys()].filter((row) => parts.seats[row]?.trim())[Number(seat) - 1];
}
