/**
 * A seat's range and line while they are edited: changes made in order, though the engine answers later, their undo history, and the tools
 * in hand. Whoever owns the range keeps its draft, so that all of these outlast the grid.
 */

import { signal } from "@preact/signals";
import { type ArgsOf, ask, EngineError } from "../engine";
import { type Change, endTyping } from "../link";
import type { Mark } from "./cells";

const MOST_UNDOS = 200;

/** Where the range's text lives. A read sees the last write. */
export interface RangeText {
  read(): string;
  write(text: string, how: Change): void;
}

/** What a tap on the grid does. Only `paint` writes. */
export type Mode = "read" | "paint" | "suits";

interface Loading {
  /** Without one the seat keeps its own, and an empty one takes it away. */
  name?: string;
  /** Only for a place where the line's steps are in sight. */
  keepLine?: boolean;
  gesture?: unknown;
}

let drafts = 0;

export class RangeDraft {
  readonly id = ++drafts;
  /** Until one is chosen, the editor has the mode that suits its place. */
  readonly mode = signal<Mode | undefined>(undefined);
  /** Whether its editor is still to draw the present text. */
  readonly drawing = signal(false);
  /** The weight that is painted, from 0 to 1. */
  readonly brush = signal(1);
  /** The name that is being typed, to save the range under. */
  readonly name = signal("");
  private readonly ticking = signal<Readonly<Record<string, number>>>({});
  private readonly unshown = signal<Mark[]>([]);
  private readonly waiting = signal(0);
  /** The text when it was last looked at. Any other was typed, picked or reached by Back. */
  private seen: string;
  private lastRead = "";
  private broken: string | undefined;
  private past: string[] = [];
  private future: string[] = [];
  /** What made the last change. Further changes by the same gesture are undone with it. */
  private gesture: unknown;
  private batch: { marks: Mark[]; gesture: unknown } | undefined;
  private queue = Promise.resolve();
  /** Goes up when edits are abandoned. */
  private epoch = 0;

  constructor(private readonly source: RangeText) {
    this.seen = source.read();
  }

  /** Reading it also takes note of a change that was made elsewhere, so that no edit starts from an old text. */
  get text(): string {
    const text = this.source.read();
    if (text !== this.seen) this.changedElsewhere(text);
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

  /** The frequencies of rows that were ticked or unticked, until the engine's breakdown shows them. */
  get ticks(): Readonly<Record<string, number>> {
    return this.ticking.value;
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

  /** Says that the breakdown is of the present text. */
  sorted(): void {
    if (!this.busy && Object.keys(this.ticks).length > 0) this.ticking.value = {};
  }

  /** `apply` asks the engine for the text with some marks. Those that come faster than it answers go to it together. */
  paint(marks: Mark[], gesture: unknown, apply: (text: string, marks: Mark[]) => Promise<string>): void {
    this.unshown.value = [...this.marks, ...marks];
    if (this.batch && this.batch.gesture === gesture) {
      this.batch.marks.push(...marks);
      return;
    }
    const batch = { marks: [...marks], gesture };
    this.change(() => {
      if (this.batch === batch) this.batch = undefined;
      return apply(this.text === this.broken ? this.readable : this.text, batch.marks);
    }, gesture);
    this.batch = batch;
  }

  /** Replaces the text. Without a gesture, the change is a step of its own. */
  change(make: () => string | Promise<string>, gesture?: unknown): void {
    const epoch = this.epoch;
    this.enqueue(async () => {
      if (epoch !== this.epoch) return;
      const text = await make();
      if (text === this.text || epoch !== this.epoch) return;
      this.remember(gesture);
      this.send(text, gesture === undefined ? "step" : "typing");
    });
  }

  /** Replaces the range and its line. */
  load(range: string, game: string, { name, keepLine, gesture }: Loading = {}): void {
    const args = { range, name: name ?? null, game, keep_line: keepLine };
    this.change(() => ask("ranges.load", { ...args, text: this.text }), gesture);
  }

  /** Puts a row of the breakdown in the line at a frequency, or takes it out at 0. */
  tick(tick: Omit<ArgsOf<"breakdown.tick">, "text">): void {
    this.ticking.value = { ...this.ticks, [tick.name]: tick.weight };
    this.change(() => ask("breakdown.tick", { ...tick, text: this.text }));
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

  /** Back and Forward count as Undo and Redo. Edits still on their way are dropped, as they would overwrite this. */
  private changedElsewhere(text: string): void {
    if (text === this.past.at(-1)) this.turnBack(this.past, this.future);
    else if (text === this.future.at(-1)) this.turnBack(this.future, this.past);
    else this.remember("typed");
    this.seen = text;
    this.batch = undefined;
    this.epoch++;
    if (this.marks.length > 0) this.unshown.value = [];
  }

  private travel(from: string[], to: string[]): void {
    const text = this.turnBack(from, to);
    if (text !== undefined) this.send(text, "step");
  }

  private turnBack(from: string[], to: string[]): string | undefined {
    if (from.length > 0) to.push(this.seen);
    this.gesture = undefined;
    return from.pop();
  }

  private remember(gesture: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.past = [...this.past, this.seen].slice(-MOST_UNDOS);
    this.gesture = gesture;
    this.future = [];
  }

  private send(text: string, how: Change): void {
    this.source.write(text, how);
    this.seen = this.source.read();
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
