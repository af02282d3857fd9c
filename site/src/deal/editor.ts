/**
 * The one deal editor. The link holds the deal's text, and the editor holds it cut into fields, with an identity for
 * each seat. A view keeps its editor for as long as the page is open, so seats and their undo outlast the view.
 */

import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { ask, phase } from "../engine";
import type { FieldLayout, Layout, Reading } from "../engine/calls";
import { type Game, HOLDEM } from "../engine/games";
import { amendLink, type Change, isTyping, linkParams, type Params, setLink } from "../link";
import { figuresHidden, NO_LESSON, writer } from "../link/lesson";
import { RangeDraft } from "../ranges/draft";
import { Chooser } from "./chooser";
import { shelve, withShelved } from "./shelf";
import {
  cellAt,
  chipOptions,
  deadMoneyWith,
  dealText,
  hasSidePots,
  holding,
  isSameDeal,
  listedChips,
  namedAs,
  type Place,
  placesOf,
  reseated,
  rowOf,
  type Seat,
  type Table,
  tableOf,
  withCell,
  withChipOptions,
  withFold,
  withGame,
  withNaming,
  withReading,
  withSeats,
  withSuitsChosenAgain,
  withText,
  withUnread,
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

const MOST_DEPARTED = HOLDEM.most_seats;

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
  /** The places that have a field on the page, and so can show a message. */
  readonly fields = new Set<Place>();

  /** The game that was chosen, while the engine works out what fits it. */
  private readonly comingGame = signal<Game | undefined>(undefined);
  /** The table before a run of changes of game, and the text and the loss that the last one came to. */
  private readonly lastChange = signal<{ from: Table; text: string; leftOut: string } | undefined>(undefined);
  private readonly kind: (typeof KINDS)[Form["kind"]];
  private readonly shown: Signal<Table>;
  /** The text that `shown` was cut from or joined into. */
  private readonly shownText: Signal<string | undefined>;
  /** The table of the present text, while the engine has yet to cut it. */
  private upcoming: Promise<Table> | undefined;
  /** The table before this run of typing in the whole text, where seats that are typed again are found. */
  private beforeTyping: Promise<Table> | undefined;
  /** The run of typing in a place's field: what stood there before, and whether its text may be cut up now. */
  private run: { place: Place; former: Reading | undefined; mayMove: boolean } | undefined;
  /** The table of a hidden lesson, once its reader has begun to edit it. */
  private lesson: Promise<Table> | undefined;
  /** The last few seats that were removed, for Back to bring back. */
  private departed: Seat[] = [];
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

  /** The game to show as chosen. */
  get game(): Game {
    return this.comingGame.value ?? this.table.game;
  }

  /** Whether the table is about to change to that game. */
  get changingGame(): boolean {
    return this.comingGame.value !== undefined;
  }

  /** What the last change of game had no place for, until the deal is next changed. */
  get leftOut(): string {
    return this.lastChange.value?.text === this.text ? this.lastChange.value.leftOut : "";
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

  /** Why the field that is being typed in cannot be cut up yet. Until it is, the engine's rows are not the table's. */
  get held(): string | undefined {
    const { seats, board, dead } = this.table;
    return [...seats, board, dead].find((cell) => cell.held)?.held;
  }

  /** Whether there are no fields to show, since the engine that cuts the text into them is not running. */
  get blank(): boolean {
    return !this.current && phase.value !== "ready";
  }

  name(place: Place): string {
    if (typeof place !== "number") return place === "board" ? "Board" : "Dead cards";
    const row = rowOf(this.table, place);
    return this.form.seatNames?.[row] ?? `Seat ${row + 1}`;
  }

  /** What to call a place in a heading: a seat's own name, if it has one. */
  title(place: Place): string {
    return cellAt(this.table, place)?.reading.name ?? this.name(place);
  }

  /** Gives a seat a name, or with "" takes it away. It fails with the engine's message if the name is too long. */
  async rename(id: number, name: string): Promise<void> {
    const naming = await ask("editor.naming", { name, game: this.table.game.name });
    this.whenRead(placesOf(this.table), () => {
      const table = withNaming(this.table, id, naming);
      if (table !== this.table) this.step(table, id);
    });
  }

  /** Follows the link, for as long as it is this view's and until the returned function is called. */
  attach(): () => void {
    const { view } = linkParams();
    const stop = effect(() => {
      const params = linkParams();
      if (!figuresHidden() || writer.value) this.lesson = undefined;
      if (params.view === view) untracked(() => this.optionsIn(params) === this.seen || this.follow(params));
    });
    const stopShelving = effect(() => {
      const rowsMatchText = linkParams().view === view && this.settled && !this.held;
      if (this.form.sidePots && rowsMatchText) shelve(this.text, this.table);
    });
    return () => {
      stop();
      stopShelving();
      this.forget();
      this.seen = this.upcoming = undefined;
      this.focus.value = undefined;
      this.chooser.close();
    };
  }

  /** Acts on the table, in its turn, once the engine has read what was typed in these places. */
  whenRead(places: readonly Place[], action: () => void): void {
    const isRead = this.current && !places.some((place) => cellAt(this.table, place)?.unread);
    if (isRead && this.waiting.length === 0) batch(action);
    else this.waiting.push(action);
  }

  /** Changes the table in one step of the history, once every field has been read. */
  edit(change: (table: Table) => Table): void {
    this.whenRead(placesOf(this.table), () => this.step(change(this.table)));
  }

  /** The same, at once. */
  step(table: Table, source?: Place): void {
    const gone = this.table.seats.filter(({ id }) => rowOf(table, id) < 0);
    this.departed = [...this.departed.filter(({ id }) => rowOf(this.table, id) < 0), ...gone].slice(-MOST_DEPARTED);
    // Hands that Hold'em cannot read may be Omaha, once the seat that stood in the way has changed.
    const unreadable = table.seats.filter(({ reading }) => reading.kind === "unread").map(({ id }) => id);
    this.commit(unreadable.length > 1 ? withUnread(table, unreadable) : table, "step", source);
  }

  /** The seat leaves the table. Its cards go dead, and its chips join the dead money. */
  fold(id: number): void {
    this.whenRead(placesOf(this.table), async () => {
      const { table, waiting } = this;
      const [row, { folded, pot }] = [rowOf(table, id), table];
      const plain = deadMoneyWith(table, id);
      if (plain !== undefined) return this.step(withFold(table, id, plain));
      const { stakes = "" } = chipOptions({ ...table, sidePots: true });
      const dead = await ask("chips.after_a_fold", { stakes, rows: table.seats.length, folded, pot, row });
      if (this.table === table) this.step(withFold(table, id, dead));
      else if (this.waiting === waiting) this.fold(id);
    });
  }

  /** Empties the table. A lesson goes with its deal, unless it is being written. */
  clear(): void {
    const { text } = this;
    this.step(tableOf([], [], this.table.game));
    if (writer.value) return;
    if (this.text === text) setLink(NO_LESSON);
    else amendLink(NO_LESSON);
  }

  /** A lesson hides its own deal, and not the reader's. A later street is still its own, since it shows the earlier ones. */
  async endLessonIfLeft(): Promise<void> {
    const { lesson, table } = this;
    if (!lesson || isSameDeal(await lesson, table) || this.lesson !== lesson || this.table !== table) return;
    this.lesson = undefined;
    amendLink({ guess: undefined });
  }

  /** Keeps what fits the game. From one game straight to another, it starts again from the deal before the first. */
  changeGame(game: Game): void {
    this.comingGame.value = game;
    this.whenRead(placesOf(this.table), async () => {
      const { text, table } = this;
      const from = this.lastChange.value?.text === text ? this.lastChange.value.from : table;
      const changed = await ask("games.change", { text: dealText(from), game: game.name }).catch(() => undefined);
      if (this.comingGame.value !== game) return;
      if (changed && this.text !== text) return this.changeGame(game);
      batch(() => {
        this.comingGame.value = undefined;
        if (!changed) return;
        // One hand on its own has no unknown cards.
        const seats = changed.seats.map((seat) =>
          this.form.kind === "hand" ? namedAs(seat, holding(seat.cards).reading) : seat,
        );
        this.step(withGame({ ...table, seats: from.seats.map((seat) => this.asItIsNow(seat)) }, { ...changed, seats }));
        this.lastChange.value = { from, text: this.text, leftOut: changed.left_out };
        this.chooser.reset();
      });
    });
  }

  private asItIsNow(seat: Seat): Seat {
    return this.table.seats[rowOf(this.table, seat.id)] ?? seat;
  }

  /** Text after a keyword goes to its own field only if `atEnd` says that the typing can go on from there. */
  type(place: Place, text: string, atEnd: boolean): void {
    const goesOn = isTyping() && this.run?.place === place;
    this.run = { place, former: goesOn ? this.run?.former : cellAt(this.table, place)?.reading, mayMove: atEnd };
    this.commit(withText(this.table, place, text), "typing", place);
  }

  typeAmount(change: (table: Table) => Table): void {
    this.commit(change(this.table), "typing", this.source.value);
  }

  typeWhole(text: string): void {
    const goesOn = isTyping() || this.text === "";
    const before = (goesOn && this.beforeTyping) || this.upcoming || Promise.resolve(this.table);
    const hasChips = this.form.sidePots && hasSidePots(linkParams());
    batch(() => {
      this.forget();
      this.beforeTyping = before;
      this.source.value = "whole";
      this.chooser.reset();
      // Until the seats are known again, the link must not give their chips to others.
      this.write({ ...this.textOptions(text), ...(hasChips && { stakes: "" }) }, "typing");
      const cut = Promise.all([this.cut(text), before]);
      this.showOnceCut(cut.then(([layout, table]) => reseated(layout, this.kind.fewestSeats, table, this.table.seats)));
    });
  }

  focusOn(source: Source): void {
    this.focus.value = source;
  }

  /** A field that is left is cut up at last, or drops the spaces and the bare keyword that it kept for the typing. */
  leave(source: Source): void {
    if (this.focus.value === source) this.focus.value = undefined;
    if (source === "whole") return;
    const { held, text = "" } = cellAt(this.table, source) ?? {};
    if (held) this.commit(withText(this.table, source, text), undefined, this.source.value);
    this.tidy();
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
    const withChips = (table: Table): Table | Promise<Table> => {
      if (!this.form.sidePots) return table;
      if (!hasSidePots(params)) return withShelved(table, this.text);
      const [listed, stakes = ""] = [listedChips(table, params), params.stakes];
      if (listed) return withChipOptions(table, params, listed);
      const cut = ask("chips.fields", { stakes, rows: table.seats.length }).catch(() => [stakes]);
      return cut.then((chips) => withChipOptions(table, params, chips));
    };
    this.forget();
    this.seen = this.optionsIn(params);
    this.source.value = undefined;
    this.beforeTyping = this.lesson = undefined;
    if (this.settled) {
      const table = withChips(this.table);
      if (table instanceof Promise) this.showOnceCut(table);
      else this.shown.value = table;
      return;
    }
    const cut = this.cut(this.text);
    this.showOnceCut(
      cut.then((layout) => withChips(reseated(layout, this.kind.fewestSeats, this.table, this.departed))),
    );
  }

  private async showOnceCut(upcoming: Promise<Table>): Promise<void> {
    const { signal: overtaken } = this.reading;
    const earlier = this.table;
    this.upcoming = upcoming;
    this.shownText.value = undefined;
    // The old fields are steadier for the moment that the engine needs, but not for as long as it takes to load.
    if (this.blank) this.shown.value = withSeats(tableOf([]), this.kind.fewestSeats);
    const table = await upcoming;
    if (overtaken.aborted) return;
    batch(() => {
      this.upcoming = undefined;
      this.shown.value = table;
      this.shownText.value = this.text;
      if (this.source.value !== "whole") this.chooser.returnTo(earlier);
      else if (table.sidePots) this.write(chipOptions(table));
      this.doWaiting();
    });
  }

  private cut(text: string): Promise<Layout> {
    return ask(this.kind.call, { text }).catch(() => inOnePiece(text, "seat", HOLDEM));
  }

  private tidy(): void {
    for (const place of placesOf(this.table)) {
      const cell = cellAt(this.table, place);
      if (!cell || cell.unread || cell.text === cell.reading.text || this.focus.value === place) continue;
      this.shown.value = withCell(this.table, place, { ...cell, text: cell.reading.text });
    }
  }

  /** Shows a changed table, and puts it in the link. With no `how`, it only spells out what the link said. */
  private commit(changed: Table, how: Change | undefined, source: Source | undefined): void {
    if (this.seen === undefined || !this.current) return;
    const table = withSuitsChosenAgain(withSeats(changed, this.kind.fewestSeats), this.table);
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
    const { signal: overtaken } = this.reading;
    const layout = await ask("editor.field", { text, first, whole: dealText(this.table) }, overtaken).catch(() =>
      inOnePiece(text, first, this.table.game),
    );
    // Replies come in pairs, and the other may have changed the text since this one came.
    if (overtaken.aborted) return;
    const run = this.run?.place === place ? this.run : undefined;
    const held = this.focus.value === place && run && whyHeld(layout, run.mayMove);
    const { cards = [] } = cellAt(this.table, place)?.reading ?? {};
    const [cutUp, goesOnIn] = withReading(this.table, place, layout, run?.former);
    const [table, end] = held
      ? [withCell(this.table, place, { text, held, reading: { text: text.trim(), kind: "unread", cards } }), place]
      : [cutUp, goesOnIn];
    batch(() => {
      this.commit(table, undefined, this.source.value === place ? end : this.source.value);
      // The link's text already has the seats that the field holds back, so its chips must be theirs.
      if (held && table.sidePots) this.write(chipOptions(cutUp));
      if (this.focus.value === place) this.focus.value = end;
      this.tidy();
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
    this.comingGame.value = undefined;
  }

  /** Asking for a long exact count holds for one deal, and so does a guess. */
  private textOptions(text: string): Params {
    const ended = text !== this.text && {
      guessed: undefined,
      ...(linkParams().method === "exact" && { method: undefined }),
    };
    return { [this.kind.option]: text, ...ended };
  }

  private write(changes: Params, how?: Change): void {
    if (figuresHidden() && !writer.value) this.lesson ??= this.upcoming ?? Promise.resolve(this.table);
    this.seen = this.optionsIn({ ...linkParams(), ...changes });
    if (how) setLink(changes, how);
    else amendLink(changes);
  }

  private optionsIn(params: Params): string {
    const text = params[this.kind.option] ?? dealText(this.form.opening);
    return JSON.stringify(this.form.sidePots ? [text, params.stakes, params.folded, params.pot] : [text]);
  }
}

function whyHeld({ ends_in, half_a_keyword, ends_in_a_game }: FieldLayout, mayMove: boolean): string | undefined {
  if (ends_in_a_game) return "After the game’s name, type a space and the hand.";
  if (ends_in !== null && !mayMove) return "When you leave this field, each part goes to its own.";
  return ends_in === null && half_a_keyword ? 'Finish the word: "vs", "on" or "dead".' : undefined;
}

/** Text that the engine would not cut, being too long, stays whole in one field. The answer's refusal says why. */
function inOnePiece(text: string, first: "seat" | "board" | "dead", game: Game): FieldLayout {
  const [none, whole] = [holding([]).reading, { text: text.trim(), kind: "unread" as const, cards: [] }];
  const own = first === "seat" ? { seats: [whole] } : { [first]: whole };
  const uncut = { ends_in: null, tail: "", half_a_keyword: false, ends_in_a_game: false };
  return { game: game.name, seats: [], board: none, dead: none, ...uncut, ...own };
}
