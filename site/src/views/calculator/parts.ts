/** The deal's text cut into the fields of the page. The engine reads it; this only joins it and undoes the join. */

import { splitCards } from "../../components/deck";
import type { Layout, Reading } from "../../engine/calls";

export interface Parts {
  seats: readonly string[];
  board: string;
  dead: string;
}

/** A seat's row from 0, or one of the two other places for cards. */
export type Place = number | "board" | "dead";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 10;

/** In a seat's field, a "vs" starts a new seat only once something follows it. */
const LAST_WORD_IS_VS = /\s(?:vs?\.?|versus):?$/i;

export function textAt(parts: Parts, place: Place): string {
  return typeof place === "number" ? (parts.seats[place] ?? "") : parts[place];
}

export function withText(parts: Parts, place: Place, text: string): Parts {
  if (typeof place !== "number") return { ...parts, [place]: text };
  return { ...parts, seats: parts.seats.map((seat, row) => (row === place ? text : seat)) };
}

export function placeName(place: Place): string {
  return typeof place === "number" ? `Seat ${place + 1}` : place === "board" ? "Board" : "Dead cards";
}

export function join({ seats, board, dead }: Parts): string {
  const typed = seats.map((seat) => seat.trim().replace(LAST_WORD_IS_VS, ""));
  const words = typed.flatMap((seat, row) => (row === 0 ? [seat] : ["vs", seat]));
  if (board.trim()) words.push("on", board.trim());
  if (dead.trim()) words.push("dead", dead.trim());
  const text = words.filter(Boolean).join(" ");
  return text === "vs" ? "" : text;
}

/** The parts of text as `join` writes it, for use until the engine has answered. Other text stays in one piece. */
export function unjoin(text: string): Parts {
  const [live = "", ...dead] = text.split(" dead ");
  const [seats = "", ...board] = live.split(" on ");
  return padded({
    seats: seats.split(/(?:^| )vs(?= |$)/).map((seat) => seat.trim()),
    board: board.join(" on "),
    dead: dead.join(" dead "),
  });
}

export function partsOf(layout: Layout): Parts {
  return padded({ seats: layout.seats.map((seat) => seat.text), board: layout.board.text, dead: layout.dead.text });
}

export function padded(parts: Parts): Parts {
  const missing = Math.max(0, FEWEST_SEATS - parts.seats.length);
  return { ...parts, seats: [...parts.seats, ...Array<string>(missing).fill("")] };
}

/** How a place reads. What the card picker writes is known at once; the rest is the engine's latest word. */
export function readingAt(parts: Parts, place: Place, layout: Layout | undefined): Reading {
  const text = textAt(parts, place).trim();
  const cards = text.length <= 2 * 52 ? splitCards(text) : [];
  const isSeat = typeof place === "number";
  if (text === cards.join("") && (!isSeat || cards.length === 0 || cards.length === 2)) {
    return { text, kind: "cards", cards };
  }
  if (isSeat && cards.length < 2 && text === `${cards.join("")}?`) return { text, kind: "open", cards };
  return (isSeat ? layout?.seats[place] : layout?.[place]) ?? { text, kind: "unread", cards: [] };
}

export function placesOf(parts: Parts): Place[] {
  return [...parts.seats.keys(), "board", "dead"];
}

/** The layout of text that is just as the card picker would write it, for which the engine need not be asked. */
export function tidyLayout(text: string): Layout | undefined {
  const parts = unjoin(text);
  if (!isTidy(parts) || join(parts) !== text || parts.seats.length > MOST_SEATS) return undefined;
  const read = (place: Place) => readingAt(parts, place, undefined);
  return { seats: parts.seats.map((_, row) => read(row)), board: read("board"), dead: read("dead") };
}

/** Whether every place is as the card picker would write it. */
export function isTidy(parts: Parts): boolean {
  return placesOf(parts).every((place) => readingAt(parts, place, undefined).kind !== "unread");
}
