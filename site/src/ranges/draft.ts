/**
 * A range while it is edited: changes made in order, though the engine answers later, their undo history, and the tools
 * in hand. Whoever owns the range keeps its draft, so that all of these outlast the grid.
 */

import { signal } from "@preact/signals";
import { ask, EngineError } from "../engine";
import { type Change, endTyping } from "../link";
import type { Mark } from "./cells";

const MOST_UNDOS = 200;

/** Where the range's text lives. A read sees the last write. */
export interface RangeText {
  read(): string;
  write(text: string, how: Change): void;
}

/** What a tap on the grid does. Only `paint` writes. */
export type Mode = "paint" | "suits" | "heat";

/** Ticked rows of the breakdown on a board, and the range as it was before any were ticked. */
interface Narrowing {
  from: string;
  board: string;
  rows: string[];
}

/** A step in the history. Its ticks go with it, so any other change ends them, and Undo brings them back. */
interface Version {
  text: string;
  narrowing?: Narrowing;
}

let drafts = 0;

export class RangeDraft {
  readonly id = ++drafts;
  readonly mode = signal<Mode>("paint");
  /** The weight that is painted, from 0 to 1. */
  readonly brush = signal(1);
  /** The name that is being typed, to save the range under. */
  readonly name = signal("");
  /** Rows that are ticked, while the engine works out the range that they give. */
  private readonly ticking = signal<string[] | undefined>(undefined);
  private readonly unshown = signal<Mark[]>([]);
  private readonly waiting = signal(0);
  /** The text when it was last looked at. Any other was typed, picked or reached by Back. */
  private seen: Version;
  private lastRead = "";
  private broken: string | undefined;
  private past: Version[] = [];
  private future: Version[] = [];
  /** What made the last change. Further changes by the same gesture are undone with it. */
  private gesture: unknown;
  private batch: { marks: Mark[]; gesture: unknown } | undefined;
  private queue = Promise.resolve();
  /** Goes up when edits are abandoned. */
  private epoch = 0;

  constructor(private readonly source: RangeText) {
    this.seen = { text: source.read() };
  }

  /** Reading it also takes note of a change that was made elsewhere, so that no edit starts from an old text. */
  get text(): string {
    const text = this.source.read();
    if (text !== this.seen.text) this.changedElsewhere(text);
    return text;
  }

  /** The last text that could be read. The grid shows it, and paints on it, while the seat's own text is broken. */
  get readable(): string {
    return this.lastRead;
  }

  /** Marks that the engine's last grid does not show yet. */
  get marks(): Mark[] {
    return this.unshown.value;
  }

  get busy(): boolean {
    return this.waiting.value > 0;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes the engine's verdict on the present text. */
  judged(readable: boolean): void {
    this.broken = readable ? undefined : this.text;
    if (readable) this.lastRead = this.text;
    if (!this.busy && this.marks.length > 0) this.unshown.value = [];
  }

  /** Marks that come faster than the engine answers go to it together. */
  paint(marks: Mark[], gesture: unknown, within: string | undefined, game: string): void {
    this.unshown.value = [...this.marks, ...marks];
    if (this.batch && this.batch.gesture === gesture) {
      this.batch.marks.push(...marks);
      return;
    }
    const batch = { marks: [...marks], gesture };
    this.change(() => {
      if (this.batch === batch) this.batch = undefined;
      const text = this.text === this.broken ? this.readable : this.text;
      return ask("ranges.paint", { text, marks: batch.marks, within, game });
    }, gesture);
    this.batch = batch;
  }

  /** Replaces the text. Without a gesture, the change is a step of its own. */
  change(make: () => string | Promise<string>, gesture?: unknown): void {
    this.revise(async () => ({ text: await make() }), gesture);
  }

  /** The rows that are ticked on this board, and the range that they are rows of. */
  narrowingOn(board: string): Narrowing {
    const { text } = this;
    const { narrowing } = this.seen;
    const settled = narrowing?.board === board ? narrowing : { from: text, board, rows: [] };
    return { ...settled, rows: this.ticking.value ?? settled.rows };
  }

  /** Keeps only these rows of the breakdown. With none, the range is as it was before. */
  narrow(board: string, rows: string[], game: string): void {
    this.ticking.value = rows;
    this.revise(async () => {
      const { from } = this.narrowingOn(board);
      const text = rows.length > 0 ? await ask("ranges.keep_rows", { text: from, board, rows, game }) : from;
      return { text, narrowing: { from, board, rows } };
    });
    this.enqueue(() => {
      if (this.ticking.value === rows) this.ticking.value = undefined;
    });
  }

  endGesture(): void {
    this.enqueue(endTyping);
  }

  undo(): void {
    this.enqueue(() => this.travel(this.past, this.future));
  }

  redo(): void {
    this.enqueue(() => this.travel(this.future, this.past));
  }

  private revise(make: () => Promise<Version>, gesture?: unknown): void {
    const epoch = this.epoch;
    this.enqueue(async () => {
      if (epoch !== this.epoch) return;
      const version = await make();
      const same = version.text === this.text;
      if (epoch !== this.epoch) return;
      if (same) {
        this.seen = version;
        return;
      }
      this.remember(gesture);
      this.send(version, gesture === undefined ? "step" : "typing");
    });
  }

  /** Back and Forward count as Undo and Redo. Edits still on their way are dropped, as they would overwrite this. */
  private changedElsewhere(text: string): void {
    let known: Version | undefined;
    if (text === this.past.at(-1)?.text) known = this.turnBack(this.past, this.future);
    else if (text === this.future.at(-1)?.text) known = this.turnBack(this.future, this.past);
    else this.remember("typed");
    this.seen = known ?? { text };
    this.batch = undefined;
    this.epoch++;
    if (this.marks.length > 0) this.unshown.value = [];
  }

  private travel(from: Version[], to: Version[]): void {
    const version = this.turnBack(from, to);
    if (version) this.send(version, "step");
  }

  private turnBack(from: Version[], to: Version[]): Version | undefined {
    if (from.length > 0) to.push(this.seen);
    this.gesture = undefined;
    return from.pop();
  }

  private remember(gesture: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.past = [...this.past, this.seen].slice(-MOST_UNDOS);
    this.gesture = gesture;
    this.future = [];
  }

  private send(version: Version, how: Change): void {
    this.source.write(version.text, how);
    this.seen = { ...version, text: this.source.read() };
  }

  private enqueue(work: () => void | Promise<void>): void {
    this.batch = undefined;
    this.waiting.value++;
    this.queue = this.queue.then(async () => {
      try {
        await work();
      } catch (error) {
        // The engine refuses only text that it cannot read, and the editor shows why already.
        if (!(error instanceof EngineError)) reportError(error);
      }
      this.waiting.value--;
    });
  }
}
