/**
 * The one deal editor. The link holds the deal's text, and the editor holds it cut into fields, with an identity for
 * each seat. A view keeps its editor for as long as the page is open, so seats and their undo outlast the view.
 */

import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { ask, phase } from "../engine";
import type { FieldLayout, Layout } from "../engine/calls";
import { amendLink, type Change, linkParams, type Params, setLink } from "../link";
import { RangeDraft } from "../ranges/draft";
import { Chooser } from "./chooser";
import {
  cellAt,
  chipOptions,
  dealText,
  holding,
  type Place,
  placesOf,
  reseated,
  rowOf,
  type Table,
  tableOf,
  withCell,
  withChipOptions,
  withReading,
  withSeats,
  withText,
} from "./table";

/** What differs between the views that edit cards. */
export interface Form {
  /** A deal has two seats or more. A hand is one seat, with no dead cards. */
  kind: "deal" | "hand";
  /** What is shown when the link has no cards. */
  opening: Table;
  /** Whether `stakes`, `folded` and `pot` in the link are this table's side pots. */
  sidePots?: true;
  /** What the view calls its first seats, if not by their numbers. */
  seatNames?: readonly string[];
}

/** A field for cards: a place's own, or the one for the whole text. */
export type Source = Place | "whole";

const KINDS = {
  deal: { option: "deal", call: "editor.deal", fewestSeats: 2 },
  hand: { option: "cards", call: "editor.hand", fewestSeats: 1 },
} as const;

export class DealEditor {
  readonly chooser = new Chooser(this);
  /** Where the present text was made, unless it came from a link or a button. */
  readonly source = signal<Source | undefined>(undefined);
  /** The field that has the focus. Setting it moves the focus. */
  readonly focus = signal<Source | undefined>(undefined);

  private readonly kind: (typeof KINDS)[Form["kind"]];
  private readonly shown: Signal<Table>;
  /** The text that `shown` was cut from or joined into. */
  private readonly shownText: Signal<string | undefined>;
  /** The table before the whole text was typed in, where seats that are typed again are found. */
  private beforeTyping: Promise<Table> | undefined;
  /** The link's options as they were last read or written, while a view shows this editor. */
  private seen: string | undefined;
  /** Ends the engine's reading of text that has since changed. */
  private reading = new AbortController();
  /** Edits that wait for the engine to read what was typed before them. */
  private waiting: (() => void)[] = [];
  private readonly drafts = new Map<number, RangeDraft>();

  constructor(readonly form: Form) {
    this.kind = KINDS[form.kind];
    this.shown = signal(form.opening);
    this.shownText = signal(dealText(form.opening));
  }

  get text(): string {
    return linkParams()[this.kind.option] ?? dealText(this.form.opening);
  }

  get table(): Table {
    return this.shown.value;
  }

  /** Whether the fields are those of the present text. Until then they are an earlier text's, and take no typing. */
  get current(): boolean {
    return this.shownText.value === this.text;
  }

  /** Whether, besides, the engine has read every field, so that its rows are the table's. */
  get settled(): boolean {
    const { seats, board, dead } = this.table;
    return this.current && ![...seats, board, dead].some((cell) => cell.unread);
  }

  name(place: Place): string {
    if (typeof place !== "number") return place === "board" ? "Board" : "Dead cards";
    const row = rowOf(this.table, place);
    return this.form.seatNames?.[row] ?? `Seat ${row + 1}`;
  }

  /** Follows the link until the returned function is called. */
  attach(): () => void {
    const stop = effect(() => {
      const params = linkParams();
      untracked(() => this.optionsIn(params) === this.seen || this.follow(params));
    });
    return () => {
      stop();
      this.forget();
      this.seen = undefined;
      this.focus.value = undefined;
      this.chooser.close();
    };
  }

  /** Acts on the table, once the engine has read all that was typed. */
  whenSettled(action: () => void): void {
    if (this.settled) batch(action);
    else this.waiting.push(action);
  }

  /** Changes the table in one step of the history. */
  edit(change: (table: Table) => Table, source?: Place): void {
    this.whenSettled(() => this.commit(change(this.table), "step", source));
  }

  type(place: Place, text: string): void {
    this.commit(withText(this.table, place, text), "typing", place);
  }

  typeAmount(change: (table: Table) => Table): void {
    this.commit(change(this.table), "typing", this.source.value);
  }

  typeWhole(text: string): void {
    const before = this.beforeTyping ?? Promise.resolve(this.table);
    batch(() => {
      this.forget();
      this.beforeTyping = before;
      this.source.value = "whole";
      this.chooser.reset();
      // Until the seats are known again, the link must not give their chips to others.
      this.write({ ...this.textOptions(text), ...(this.table.sidePots && { stakes: "" }) }, "typing");
      const cut = Promise.all([this.cut(text, this.reading.signal), before]);
      this.showOnceCut(cut.then(([layout, table]) => reseated(layout, this.kind.fewestSeats, table, this.table)));
    });
  }

  /** A field that is left drops the spaces, or the keyword with nothing after it, that it kept for the typing. */
  leave(source: Source): void {
    if (this.focus.value === source) this.focus.value = undefined;
    if (source === "whole") return;
    this.whenSettled(() => {
      const cell = cellAt(this.table, source);
      if (!cell || cell.text === cell.reading.text || this.focus.value === source) return;
      this.shown.value = withCell(this.table, source, { ...cell, text: cell.reading.text });
    });
  }

  /** A seat's range for the grid, with its undo history. */
  draftOf(id: number): RangeDraft {
    const draft =
      this.drafts.get(id) ??
      new RangeDraft({
        read: () => cellAt(this.table, id)?.text.trim() ?? "",
        write: (text, how) => {
          if (this.chooser.slot.place === id) this.chooser.setTool("range");
          this.commit(withText(this.table, id, text), how, id);
        },
      });
    this.drafts.set(id, draft);
    return draft;
  }

  /** The link has changed from outside, as by Back. */
  private follow(params: Params): void {
    const withChips = (table: Table) => (this.form.sidePots ? withChipOptions(table, params) : table);
    this.forget();
    this.seen = this.optionsIn(params);
    this.source.value = undefined;
    this.chooser.resetUnlessOnGrid();
    if (this.settled) {
      this.beforeTyping = undefined;
      this.shown.value = withChips(this.table);
      return;
    }
    this.beforeTyping = this.cut(this.text).then((layout) =>
      withChips(reseated(layout, this.kind.fewestSeats, this.table)),
    );
    this.showOnceCut(this.beforeTyping);
  }

  private async showOnceCut(cut: Promise<Table>): Promise<void> {
    const { signal: overtaken } = this.reading;
    this.shownText.value = undefined;
    // The old fields are steadier for the moment that the engine needs, but not for as long as it takes to load.
    if (phase.value !== "ready") this.shown.value = withSeats(tableOf([]), this.kind.fewestSeats);
    const table = await cut;
    if (overtaken.aborted) return;
    batch(() => {
      this.shown.value = table;
      this.shownText.value = this.text;
      if (this.source.value === "whole" && table.sidePots) this.write(chipOptions(table));
      this.doWaiting();
    });
  }

  private cut(text: string, stop?: AbortSignal): Promise<Layout> {
    return ask(this.kind.call, { text }, stop).catch(() => inOnePiece(text, "seat"));
  }

  /** Shows a changed table, and puts it in the link. With no `how`, it only spells out what the link said. */
  private commit(changed: Table, how: Change | undefined, source: Source | undefined): void {
    if (this.seen === undefined || !this.current) return;
    const table = withSeats(changed, this.kind.fewestSeats);
    const text = dealText(table) === dealText(this.table) ? this.text : dealText(table);
    batch(() => {
      this.write({ ...this.textOptions(text), ...(this.form.sidePots && chipOptions(table)) }, how);
      this.shown.value = table;
      this.shownText.value = text;
      this.source.value = source;
      this.beforeTyping = undefined;
    });
    this.stopReading();
    const unread = placesOf(table).find((place) => cellAt(table, place)?.unread);
    if (unread !== undefined) this.read(unread);
  }

  private async read(place: Place): Promise<void> {
    const text = cellAt(this.table, place)?.text ?? "";
    const first = typeof place === "number" ? "seat" : place;
    const layout = await ask("editor.field", { text, first }, this.reading.signal).catch(() => inOnePiece(text, first));
    const [table, end] = withReading(this.table, place, layout);
    batch(() => {
      this.commit(table, undefined, this.source.value === place ? end : this.source.value);
      if (this.focus.value === place) this.focus.value = end;
      this.doWaiting();
    });
  }

  private doWaiting(): void {
    while (this.settled && this.waiting.length > 0) this.waiting.shift()?.();
  }

  private stopReading(): void {
    this.reading.abort();
    this.reading = new AbortController();
  }

  private forget(): void {
    this.stopReading();
    this.waiting = [];
  }

  /** Asking for a long exact count holds for one deal. */
  private textOptions(text: string): Params {
    const dropsExact = text !== this.text && linkParams().method === "exact";
    return { [this.kind.option]: text, ...(dropsExact && { method: undefined }) };
  }

  private write(changes: Params, how?: Change): void {
    this.seen = this.optionsIn({ ...linkParams(), ...changes });
    if (how) setLink(changes, how);
    else amendLink(changes);
  }

  private optionsIn(params: Params): string {
    const text = params[this.kind.option] ?? dealText(this.form.opening);
    return JSON.stringify(this.form.sidePots ? [text, params.stakes, params.folded, params.pot] : [text]);
  }
}

/** Text that the engine would not cut, being too long, stays whole in one field. The answer's refusal says why. */
function inOnePiece(text: string, first: "seat" | "board" | "dead"): FieldLayout {
  const [none, whole] = [holding([]).reading, { text: text.trim(), kind: "unread" as const, cards: [] }];
  const own = first === "seat" ? { seats: [whole] } : { [first]: whole };
  return { seats: [], board: none, dead: none, ends_in: null, tail: "", ...own };
}
