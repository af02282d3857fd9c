/** The slot in focus, what picking a card there does, and where picking goes next. */

import { batch, signal } from "@preact/signals";
import { deckOf } from "../components/deck";
import type { Reading } from "../engine/calls";
import { isWide } from "../lib/width";
import type { DealEditor } from "./editor";
import {
  cellAt,
  FLOP,
  FULL_BOARD,
  holding,
  openHand,
  type Place,
  placesOf,
  rowOf,
  type Table,
  withHand,
} from "./table";

export type Tool = "cards" | "range";

export interface Slot {
  place: Place;
  index: number;
}

interface Chosen extends Slot {
  tool?: Tool;
}

type Slots = readonly (string | undefined)[];

/** The slots of a place from which a card was removed. Text has no gaps, so they last until the place is read anew. */
const gaps = new WeakMap<Reading, Slots>();

export class Chooser {
  /** Whether the sheet is up, on a narrow screen. */
  readonly open = signal(false);
  /** Goes up each time that the user asks for the chooser, so that it can take the focus. */
  readonly calls = signal(0);
  private readonly chosen = signal<Chosen | undefined>(undefined);
  /** What was chosen when the last pick that still waits was made. */
  private waitingAt: { chosen: Chosen | undefined } | undefined;

  constructor(private readonly editor: DealEditor) {}

  get slot(): Slot {
    const chosen = this.chosen.value;
    const last: Slot = { place: this.places.at(-1) ?? "board", index: this.deck.length };
    const { place, index } = chosen && this.readingAt(chosen.place) ? chosen : (this.dealersSlot ?? last);
    return { place, index: Math.min(index, this.cardsIn(place).length, this.roomIn(place) - 1) };
  }

  get tool(): Tool {
    const { place } = this.slot;
    if (typeof place !== "number" || this.editor.form.kind === "hand") return "cards";
    const chosen = this.chosen.value?.place === place ? this.chosen.value.tool : undefined;
    return chosen ?? (this.readingAt(place)?.kind === "range" ? "range" : "cards");
  }

  /** Where a dealer would put the next card. */
  get dealersSlot(): Slot | undefined {
    return this.firstFree(this.places.filter((place) => place !== "dead"));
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
  cardsIn(place: Place): Slots {
    const reading = this.readingAt(place);
    return reading ? (gaps.get(reading) ?? reading.cards) : [];
  }

  /** Whether the place's cards were picked, and not typed or linked. */
  wasPicked(place: Place): boolean {
    const reading = this.readingAt(place);
    return reading !== undefined && gaps.has(reading);
  }

  call(slot: Slot, tool: Tool): void {
    batch(() => {
      this.chosen.value = { ...slot, tool };
      this.open.value = !isWide();
      this.calls.value++;
    });
  }

  /** Follows the user to a place without coming forward: to its first free slot, or the start of a whole hand. */
  follow(place: Place): void {
    if (place === this.chosen.value?.place) return;
    this.chosen.value = this.firstFree([place]) ?? { place, index: typeof place === "number" ? 0 : this.roomIn(place) };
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

  /** After Back or Forward, the grid stays to show the stroke undone, and the picker goes to the card that changed. */
  returnTo(earlier: Table): void {
    if (this.tool === "range" || !this.chosen.value) return;
    const changed = this.places.flatMap((place) => {
      const [then, now] = [earlier, this.editor.table].map((table) => cellAt(table, place)?.reading.cards ?? []);
      const indexes = [...Array(this.roomIn(place)).keys()].filter((index) => then?.[index] !== now?.[index]);
      return indexes.map((index) => ({ place, index }));
    });
    this.chosen.value = changed.length === 1 ? changed[0] : undefined;
  }

  /** Puts a card, or a random one, in the slot. A hand or a flop that is being replaced is gone through in order. */
  pick(card?: string): void {
    this.atSlot(({ place, index }) => {
      const replaces = this.cardsIn(place)[index] !== undefined;
      if (!this.put({ place, index }, card)) return;
      const together = typeof place === "number" ? this.roomIn(place) : place === "board" ? FLOP : 0;
      this.moveOn({ place, index }, replaces && index + 1 < together);
    });
  }

  /** Deals a random card to the dealer's slot. */
  dealRandom(): void {
    this.editor.whenRead(this.places, () => {
      if (this.dealersSlot) this.put(this.dealersSlot, undefined);
      this.reset();
    });
  }

  /** Deals a card after the last of the board. */
  dealNext(card: string): void {
    this.editor.whenRead(this.places, () => {
      const { cards } = this.editor.table.board.reading;
      if (cards.length < FULL_BOARD && !(card in this.holders)) this.hold("board", [...cards, card]);
      this.reset();
    });
  }

  remove(): void {
    this.atSlot(({ place, index }) => {
      if (this.cardsIn(place)[index] === undefined) return;
      this.hold(place, this.cardsIn(place).with(index, undefined));
      this.chosen.value = { place, index, tool: "cards" };
    });
  }

  leaveUnknown(): void {
    this.atSlot((slot) => {
      this.editor.step(withHand(this.editor.table, slot.place, openHand([])), slot.place);
      this.moveOn(slot, false);
    });
  }

  /** Picks that wait for the engine go where they would have gone at once, whatever is chosen in the meantime. */
  private atSlot(action: (slot: Slot) => void): void {
    const chosen = this.chosen.value;
    const goesOn = this.waitingAt !== undefined && this.waitingAt.chosen === chosen;
    this.waitingAt = { chosen };
    this.editor.whenRead(chosen ? [chosen.place] : this.places, () => {
      this.waitingAt = undefined;
      if (!goesOn) this.chosen.value = chosen;
      action(this.slot);
    });
  }

  private put({ place, index }: Slot, wanted: string | undefined): boolean {
    const { holders } = this;
    const left = this.deck.filter((card) => !(card in holders));
    const card = wanted ?? left[Math.floor(Math.random() * left.length)];
    if (card === undefined || card in holders) return false;
    const cards = [...this.cardsIn(place)];
    cards[index] = card;
    this.hold(place, cards);
    return true;
  }

  /** In a deal, a seat's missing card is unknown, so that the deal stays whole. */
  private hold(place: Place, slots: Slots): void {
    const cards = slots.filter((card) => card !== undefined);
    const short = typeof place === "number" && cards.length > 0 && cards.length < this.roomIn(place);
    const cell = short && this.editor.form.kind === "deal" ? openHand(cards) : holding(cards);
    const table = withHand(this.editor.table, place, cell);
    gaps.set((cellAt(table, place) ?? cell).reading, slots.slice(0, slots.findLastIndex(Boolean) + 1));
    this.editor.step(table, place);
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

  /** A seat that is meant to be unknown has no free slot, and nor has a range or text that cannot be read. */
  private firstFree(places: readonly Place[]): Slot | undefined {
    for (const place of places) {
      const kind = this.readingAt(place)?.kind;
      const slots = this.cardsIn(place);
      const index = [...slots, undefined].indexOf(undefined);
      const takesCards = kind === "empty" || kind === "cards" || (kind === "open" && slots.length > 0);
      if (takesCards && index < this.roomIn(place)) return { place, index };
    }
    return undefined;
  }

  /** How many cards a place can have. */
  roomIn(place: Place): number {
    return place === "dead" ? this.deck.length : place === "board" ? FULL_BOARD : this.editor.table.game.hole_cards;
  }

  private get deck(): string[] {
    return deckOf(this.editor.table.game.ranks);
  }

  private get places(): Place[] {
    return placesOf(this.editor.table).filter((place) => place !== "dead" || this.editor.form.kind === "deal");
  }

  private readingAt(place: Place): Reading | undefined {
    return cellAt(this.editor.table, place)?.reading;
  }
}
