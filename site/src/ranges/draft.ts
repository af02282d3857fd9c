/** A range while it is edited: changes made in order, though the engine answers later, and their undo history. */

import { ask, EngineError } from "../engine";
import type { Change } from "../link";
import type { Mark } from "./cells";

const MOST_UNDOS = 200;

interface Owner {
  onChange: (text: string, how: Change) => void;
  /** Ends a run of "typing" changes. */
  onSettle: () => void;
  redraw: () => void;
}

export class Draft {
  /** Marks that the engine's last grid does not show yet. */
  marks: Mark[] = [];
  /** The last text that could be read. Painting starts from it while the seat's own text is broken. */
  private readable = "";
  private broken: string | undefined;
  /** Texts that the owner has been given and has not handed back yet. */
  private sent: string[] = [];
  private past: string[] = [];
  private future: string[] = [];
  /** What made the last change. Further changes by the same gesture are undone with it. */
  private gesture: unknown;
  private batch: { marks: Mark[]; gesture: unknown } | undefined;
  private queue = Promise.resolve();
  private waiting = 0;
  /** Goes up when edits are abandoned. */
  private epoch = 0;

  constructor(
    private given: string,
    public owner: Owner,
  ) {}

  get text(): string {
    return this.sent.at(-1) ?? this.given;
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes the owner's text, which is either one of ours coming back or was typed. */
  receive(text: string): void {
    if (text === this.given) return;
    const index = this.sent.indexOf(text);
    if (index < 0) {
      this.remember("typed");
      this.abandon();
    }
    this.sent = index < 0 ? [] : this.sent.slice(index + 1);
    this.given = text;
  }

  /** Drops the edits that are still on their way, which would overwrite whatever has happened since. */
  abandon(): void {
    this.marks = [];
    this.batch = undefined;
    this.epoch++;
  }

  /** Takes the engine's verdict on the present text. */
  judged(readable: boolean): void {
    this.broken = readable ? undefined : this.text;
    if (readable) this.readable = this.text;
    if (!this.busy && this.marks.length > 0) this.marks = [];
  }

  /** Marks that come faster than the engine answers go to it together. */
  paint(marks: Mark[], gesture: unknown): void {
    this.marks = [...this.marks, ...marks];
    if (this.batch && this.batch.gesture === gesture) {
      this.batch.marks.push(...marks);
      this.owner.redraw();
      return;
    }
    const batch = { marks: [...marks], gesture };
    this.change(() => {
      if (this.batch === batch) this.batch = undefined;
      const text = this.text === this.broken ? this.readable : this.text;
      return ask("ranges.paint", { text, marks: batch.marks });
    }, gesture);
    this.batch = batch;
  }

  /** Replaces the text. Without a gesture, the change is a step of its own. */
  change(make: () => string | Promise<string>, gesture?: unknown): void {
    const epoch = this.epoch;
    this.enqueue(async () => {
      if (epoch !== this.epoch) return;
      const text = await make();
      if (epoch !== this.epoch || text === this.text) return;
      this.remember(gesture);
      this.send(text, gesture === undefined ? "step" : "typing");
    });
  }

  endGesture(): void {
    this.enqueue(() => this.owner.onSettle());
  }

  undo(): void {
    this.enqueue(() => this.travel(this.past, this.future));
  }

  redo(): void {
    this.enqueue(() => this.travel(this.future, this.past));
  }

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.gesture = undefined;
    this.send(text, "step");
  }

  private remember(gesture: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.past = [...this.past, this.text].slice(-MOST_UNDOS);
    this.gesture = gesture;
    this.future = [];
  }

  private send(text: string, how: Change): void {
    // Back at the owner's own text there is no change to wait for.
    this.sent = text === this.given ? [] : [...this.sent, text];
    this.owner.onChange(text, how);
  }

  private enqueue(work: () => void | Promise<void>): void {
    this.batch = undefined;
    this.waiting++;
    this.owner.redraw();
    this.queue = this.queue.then(async () => {
      try {
        await work();
      } catch (error) {
        // The engine refuses only text that it cannot read, and the editor shows why already.
        if (!(error instanceof EngineError)) reportError(error);
      }
      this.waiting--;
      this.owner.redraw();
    });
  }
}
