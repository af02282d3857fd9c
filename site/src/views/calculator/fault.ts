import type { Refusal } from "../../engine";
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
  const place = placeOf(where, draft);
  return { message, place, unfinished, inPlace: !unfinished && place !== undefined && place === draft.source };
}

function placeOf(where: string | null, draft: Draft): Place | undefined {
  if (where === "board" || where === "dead") return where;
  const seat = /^seat (\d+)$/.exec(where ?? "");
  // The engine numbers the seats that are not empty.
  const rows = [...draft.parts.seats.keys()].filter((row) => draft.parts.seats[row]?.trim());
  return seat ? rows[Number(seat[1]) - 1] : undefined;
}
