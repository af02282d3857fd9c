/** The card picker's side of the deal editor: what it shows, and its actions, each in its turn. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { isWide } from "../lib/width";
import type { Edit, Move, State } from "./reducer";
import {
  type Chosen,
  dealersSlot,
  holders,
  type Picking,
  placesIn,
  type Slot,
  slotInFocus,
  type Tool,
  toolInUse,
} from "./slots";
import type { Place } from "./table";

interface Store {
  state: ReadonlySignal<State>;
  move(move: Move): void;
  step(edit: Edit): void;
  whenRead(places: readonly Place[], action: () => void): void;
}

export class Chooser {
  /** Whether the sheet is up. */
  readonly open = computed(() => this.store.state.value.sheetUp ?? false);
  /** Goes up each time that the user asks for the chooser, so that it can take the focus. */
  readonly calls = signal(0);
  private readonly table = computed(() => this.store.state.value.table);
  private readonly chosen = computed(() => this.store.state.value.chosen);
  /** What was chosen when the last pick that still waits was made. */
  private waitingAt: { chosen: Chosen | undefined } | undefined;

  constructor(private readonly store: Store) {}

  get slot(): Slot {
    return slotInFocus(this.picking);
  }

  get tool(): Tool {
    return toolInUse(this.picking);
  }

  get dealersSlot(): Slot | undefined {
    return dealersSlot(this.table.value);
  }

  get holders(): Record<string, string> {
    return holders(this.picking);
  }

  call(slot: Slot, tool: Tool): void {
    batch(() => {
      this.store.move({ type: "choose", chosen: { ...slot, tool } });
      this.store.move({ type: "sheet", up: true });
      this.calls.value++;
    });
  }

  /** Follows the user to a place without coming forward. */
  follow(place: Place): void {
    this.store.move({ type: "follow", place });
  }

  setTool(tool: Tool): void {
    this.store.move({ type: "tool", tool });
  }

  close(): void {
    this.store.move({ type: "sheet", up: false });
  }

  /** A sheet that rises over the page goes down for a field or a menu. One that stands beside it stays. */
  makeWay(): void {
    if (!isWide()) this.close();
  }

  reset(): void {
    this.store.move({ type: "choose", chosen: undefined });
  }

  /** Deals a random card to the dealer's slot. */
  dealRandom(): void {
    this.store.whenRead(placesIn(this.picking), () => this.store.step({ type: "deal", card: Math.random() }));
  }

  dealNext(card: string): void {
    this.store.whenRead(placesIn(this.picking), () => this.store.step({ type: "deal to the board", card }));
  }

  /** Edits that wait for the engine go where they would have gone at once, whatever is chosen in the meantime. */
  atSlot(edit: Edit): void {
    const chosen = this.chosen.value;
    const goesOn = this.waitingAt !== undefined && this.waitingAt.chosen === chosen;
    this.waitingAt = { chosen };
    this.store.whenRead(chosen ? [chosen.place] : placesIn(this.picking), () => {
      this.waitingAt = undefined;
      if (!goesOn) this.store.move({ type: "choose", chosen });
      this.store.step(edit);
    });
  }

  /** Read part by part, so that a move of the focus draws no slot again. */
  private get picking(): Picking {
    return { kind: this.store.state.peek().kind, table: this.table.value, chosen: this.chosen.value };
  }
}
