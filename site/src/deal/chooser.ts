/** The slot in focus, what picking a card there does, and where picking goes next. */

import { batch, signal } from "@preact/signals";
import { DECK } from "../components/deck";
import { isWide } from "../components/useWide";
import type { Reading } from "../engine/calls";
import type { DealEditor } from "./editor";
import {
  cellAt,
  FLOP,
  FULL_BOARD,
  HOLE_CARDS,
  holding,
  openHand,
  type Place,
  placesOf,
  rowOf,
  withCell,
} from "./table";

export type Tool = "cards" | "range";

export interface Slot {
  place: Place;
  index: number;
}

export class Chooser {
  /** Whether the sheet is up, on a narrow screen. */
  readonly open = signal(false);
  /** Goes up each time that the user asks for the chooser, so that it can take the focus. */
  readonly calls = signal(0);
  /** `gapIn` is the place's reading just after a card was removed at the slot, which stays empty until it is filled. */
  private readonly chosen = signal<(Slot & { tool?: Tool; gapIn?: Reading }) | undefined>(undefined);

  constructor(private readonly editor: DealEditor) {}

  get slot(): Slot {
    const chosen = this.chosen.value;
    const reading = chosen && this.readingAt(chosen.place);
    if (!reading) return this.dealersSlot ?? { place: this.places.at(-1) ?? "board", index: this.lastIndex };
    return { place: chosen.place, index: Math.min(chosen.index, reading.cards.length, roomIn(chosen.place) - 1) };
  }

  get tool(): Tool {
    const { place } = this.slot;
    if (typeof place !== "number" || this.editor.form.kind === "hand") return "cards";
    const chosen = this.chosen.value?.place === place ? this.chosen.value.tool : undefined;
    return chosen ?? (this.readingAt(place)?.kind === "range" ? "range" : "cards");
  }

  /** Where a dealer would put the next card. */
  get dealersSlot(): Slot | undefined {
    return this.gap ?? this.firstFree(this.places.filter((place) => place !== "dead"));
  }

  /** Who holds each card that is out. */
  get holders(): Record<string, string> {
    const { table, form } = this.editor;
    const seat = (id: number) => (form.kind === "hand" ? "hand" : `seat ${rowOf(table, id) + 1}`);
    const held = (place: Place) => this.readingAt(place)?.cards ?? [];
    return Object.fromEntries(
      this.places.flatMap((place) =>
        held(place).map((card) => [card, typeof place === "number" ? seat(place) : place]),
      ),
    );
  }

  /** A place's cards, slot by slot. */
  cardsIn(place: Place): (string | undefined)[] {
    const cards: (string | undefined)[] = [...(this.readingAt(place)?.cards ?? [])];
    if (this.gap?.place === place) cards.splice(this.gap.index, 0, undefined);
    return cards;
  }

  call({ place, index }: Slot, tool: Tool): void {
    const gap = this.gap?.place === place ? this.gap.index : Number.POSITIVE_INFINITY;
    batch(() => {
      if (index !== gap || tool === "range")
        this.chosen.value = { place, index: index > gap ? index - 1 : index, tool };
      this.open.value = !isWide();
      this.calls.value++;
    });
  }

  /** Follows the user to a place without coming forward. */
  follow(place: Place): void {
    if (place !== this.chosen.value?.place) this.chosen.value = { place, index: roomIn(place) };
  }

  setTool(tool: Tool): void {
    if (tool !== this.chosen.value?.tool) this.chosen.value = { ...this.slot, tool };
  }

  close(): void {
    this.open.value = false;
  }

  reset(): void {
    this.chosen.value = undefined;
  }

  /** Back is a way to undo a stroke, and the grid stays to show it. */
  resetUnlessOnGrid(): void {
    if (this.tool !== "range") this.reset();
  }

  /** Puts a card, or a random one, in the slot. A hand or a flop that is being replaced is gone through in order. */
  pick(card?: string): void {
    this.editor.whenSettled(() => {
      const { place, index } = this.slot;
      const replaces = this.cardsIn(place)[index] !== undefined;
      if (!this.put({ place, index }, card)) return;
      const together = typeof place === "number" ? HOLE_CARDS : place === "board" ? FLOP : 0;
      this.moveOn({ place, index }, replaces && index + 1 < together);
    });
  }

  /** Deals a card, or a random one, to a place's first free slot, or else to the dealer's. */
  deal(card?: string, place?: Place): void {
    this.editor.whenSettled(() => {
      if (place !== undefined) this.reset();
      const slot = place === undefined ? this.dealersSlot : this.firstFree([place]);
      if (slot) this.put(slot, card);
      this.reset();
    });
  }

  remove(): void {
    this.editor.whenSettled(() => {
      const { place, index } = this.slot;
      const cards = this.cardsIn(place);
      if (cards[index] === undefined) return;
      cards[index] = undefined;
      this.hold(place, cards);
      this.chosen.value = { place, index, tool: "cards", gapIn: this.readingAt(place) };
    });
  }

  leaveUnknown(): void {
    this.editor.whenSettled(() => {
      const { slot } = this;
      this.editor.edit((table) => withCell(table, slot.place, openHand([])), slot.place);
      this.moveOn(slot, false);
    });
  }

  private put({ place, index }: Slot, wanted: string | undefined): boolean {
    const { holders } = this;
    const left = DECK.filter((card) => !(card in holders));
    const card = wanted ?? left[Math.floor(Math.random() * left.length)];
    if (card === undefined || card in holders) return false;
    const cards = this.cardsIn(place);
    cards[index] = card;
    this.hold(place, cards);
    return true;
  }

  /** In a deal, a seat's missing card is unknown, so that the deal stays whole. */
  private hold(place: Place, slots: (string | undefined)[]): void {
    const cards = slots.filter((card) => card !== undefined);
    const short = typeof place === "number" && cards.length > 0 && cards.length < HOLE_CARDS;
    const cell = short && this.editor.form.kind === "deal" ? openHand(cards) : holding(cards);
    this.editor.edit((table) => withCell(table, place, cell), place);
  }

  /** To the slot's neighbour, or the next free one: in the rest of the place, later seats, the board, earlier seats. */
  private moveOn({ place, index }: Slot, toNeighbour: boolean): void {
    const start = this.places.indexOf(place);
    const onward = [...this.places.slice(start), ...this.places.slice(0, start)];
    const next = toNeighbour
      ? { place, index: index + 1 }
      : this.firstFree(onward.filter((other) => other !== "dead" || place === "dead"));
    this.chosen.value = { ...(next ?? { place, index }), tool: "cards" };
    if (!next) this.close();
  }

  /** A seat that is meant to be unknown has no free slot. */
  private firstFree(places: readonly Place[]): Slot | undefined {
    for (const place of places) {
      const { kind, cards = [] } = this.readingAt(place) ?? {};
      const takesCards = kind === "empty" || kind === "cards" || (kind === "open" && cards.length > 0);
      if (takesCards && cards.length < roomIn(place)) return { place, index: cards.length };
    }
    return undefined;
  }

  private get gap(): Slot | undefined {
    const chosen = this.chosen.value;
    return chosen?.gapIn && chosen.gapIn === this.readingAt(chosen.place) ? chosen : undefined;
  }

  private get places(): Place[] {
    return placesOf(this.editor.table).filter((place) => place !== "dead" || this.editor.form.kind === "deal");
  }

  private get lastIndex(): number {
    return this.editor.form.kind === "hand" ? FULL_BOARD - 1 : this.editor.table.dead.reading.cards.length;
  }

  private readingAt(place: Place): Reading | undefined {
    return cellAt(this.editor.table, place)?.reading;
  }
}

function roomIn(place: Place): number {
  return place === "dead" ? DECK.length : place === "board" ? FULL_BOARD : HOLE_CARDS;
}
