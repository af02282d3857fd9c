/** The places that a card can be picked into, and the order in which picking moves through them. */

import { DECK } from "../../components/deck";
import type { Reading } from "../../engine/calls";
import type { Place } from "./parts";

export interface Slot {
  place: Place;
  index: number;
}

export type Readings = ReadonlyMap<Place, Reading>;

export const BOARD_SIZE = 5;

/** The first slot of a place that has no card, if it has room. */
function freeSlot(place: Place, { kind, cards }: Reading): Slot | undefined {
  const room = place === "dead" ? DECK.length : place === "board" ? BOARD_SIZE : 2;
  return (kind === "cards" || kind === "open") && cards.length < room ? { place, index: cards.length } : undefined;
}

/** Where picking goes on from a place: the rest of it, then later seats, the board and earlier seats. */
export function nextSlot(readings: Readings, from: Place): Slot | undefined {
  const all = [...readings];
  const start = all.findIndex(([place]) => place === from);
  const onward = [...all.slice(start), ...all.slice(0, start).filter(([, { kind }]) => kind === "cards")];
  return onward.flatMap(([place, reading]) =>
    place === "dead" && from !== "dead" ? [] : (freeSlot(place, reading) ?? []),
  )[0];
}

/** Where a dealer would put the next card. A seat that is meant to be unknown stays so. */
export function dealersSlot(readings: Readings): Slot | undefined {
  const waiting = [...readings].filter(([place, { text }]) => place !== "dead" && text !== "?");
  return waiting.flatMap(([place, reading]) => freeSlot(place, reading) ?? [])[0];
}

/** The text of a place that holds these cards. A seat's missing card is unknown, so that the deal stays whole. */
export function cardsText(place: Place, cards: readonly string[]): string {
  return cards.join("") + (typeof place === "number" && cards.length === 1 ? "?" : "");
}

/** Who holds each card that is out. */
export function holders(readings: Readings): Record<string, string> {
  const name = (place: Place) => (typeof place === "number" ? `seat ${place + 1}` : place);
  return Object.fromEntries([...readings].flatMap(([place, { cards }]) => cards.map((card) => [card, name(place)])));
}

export function randomCard(readings: Readings): string | undefined {
  const out = holders(readings);
  const left = DECK.filter((card) => !(card in out));
  return left[Math.floor(Math.random() * left.length)];
}
