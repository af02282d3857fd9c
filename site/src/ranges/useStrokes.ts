import { useRef } from "preact/hooks";
import { useGridKeys } from "../components/useGridKeys";
import { type Cell, type Mark, sideOf, weightAfter } from "./cells";
import { isSideways } from "./Slider";

export interface Brush {
  weight: number;
  /** The marks of one stroke all come with the same `stroke`. */
  paint: (marks: Mark[], stroke: object) => void;
  lift: () => void;
}

/** A place on the grid, in cells from its top left corner. */
interface Point {
  x: number;
  y: number;
}

/** A pointer that came down on a cell. */
interface Press {
  down: PointerEvent;
  index: number;
  at: Point;
  /** Measured once: the page may shift under the pointer as the text grows, and that must paint nothing. */
  box: DOMRect;
  /** It has left the spot where it came down. */
  moved?: boolean;
}

/** A finger that has stayed within so many pixels for so long is not scrolling. */
const HOLD = { pixels: 6, ms: 350 };

/**
 * Turns a mouse, a finger and the keyboard into strokes across the grid. The first cell of a stroke decides between
 * painting and erasing. Without a brush they only choose a cell.
 *
 * A finger that sets off up or down scrolls, and paints nothing. It paints by a tap, or if it sets off sideways or
 * after a hold. A hold is told by the events' own times, since a timer would take a busy page for a still finger.
 */
export function useStrokes(cells: Cell[], brush: Brush | undefined, onChoose: (index: number) => void) {
  const side = sideOf(cells);
  const keys = useGridKeys(side, side);
  const table = useRef<HTMLTableElement>(null);
  const press = useRef<Press | undefined>(undefined);
  /** The cell of a press that made no stroke. A click that no such press led to is ignored. */
  const tapped = useRef<number | undefined>(undefined);
  const stroke = useRef<{ weight: number; touched: Set<number> } | undefined>(undefined);

  function focus(index: number) {
    table.current?.querySelector<HTMLElement>(`[data-cell="${index}"]`)?.focus({ preventScroll: true });
    onChoose(index);
  }

  function begin(index: number) {
    const cell = cells[index];
    if (!brush || !cell) return;
    stroke.current = { weight: weightAfter(cell.counted, brush.weight), touched: new Set() };
    extend([index]);
  }

  function extend(indexes: number[]) {
    if (!stroke.current) return;
    const { weight, touched } = stroke.current;
    const fresh = cells.filter((_, index) => indexes.includes(index) && !touched.has(index));
    for (const index of indexes) touched.add(index);
    const marks = fresh.filter(({ barred }) => barred !== "outside").map(({ name }): Mark => [name, weight]);
    if (marks.length > 0) brush?.paint(marks, stroke.current);
  }

  function end() {
    if (stroke.current) brush?.lift();
    stroke.current = undefined;
  }

  function drag({ down, index }: Press) {
    tapped.current = undefined;
    table.current?.setPointerCapture(down.pointerId);
    focus(index);
    begin(index);
  }

  function lift(event: PointerEvent) {
    if (press.current?.down.pointerId !== event.pointerId) return;
    press.current = undefined;
    end();
  }

  const grid = {
    ref: table,
    onPointerDown(down: PointerEvent) {
      if (down.button !== 0 || !down.isPrimary || !table.current) return;
      end();
      const box = table.current.getBoundingClientRect();
      const at = pointIn(box, down, side);
      const [index] = cellsBetween(at, at, side);
      tapped.current = index;
      press.current = brush && index !== undefined ? { down, index, at, box } : undefined;
      if (press.current && down.pointerType === "mouse") drag(press.current);
    },
    onPointerMove(event: PointerEvent) {
      const pressed = press.current;
      if (pressed?.down.pointerId !== event.pointerId) return;
      if (!stroke.current && (wasHeld(pressed, event) || isSideways(pressed.down, event))) drag(pressed);
      pressed.moved ||= Math.hypot(event.x - pressed.down.x, event.y - pressed.down.y) > HOLD.pixels;
      if (!stroke.current) return;
      const at = pointIn(pressed.box, event, side);
      extend(cellsBetween(pressed.at, at, side));
      pressed.at = at;
    },
    onPointerUp(event: PointerEvent) {
      // No click follows a long press.
      if (press.current && !stroke.current && wasHeld(press.current, event)) drag(press.current);
      lift(event);
    },
    onTouchMove: (event: TouchEvent) => stroke.current && event.cancelable && event.preventDefault(),
    onContextMenu: (event: Event) => press.current && event.preventDefault(),
    onPointerCancel(event: PointerEvent) {
      tapped.current = undefined;
      lift(event);
    },
    onClick(event: MouseEvent) {
      // Space, Enter and screen readers click with no pointer.
      const index = event.detail === 0 ? cellOf(event.target) : tapped.current;
      tapped.current = undefined;
      if (index === undefined) return;
      focus(index);
      begin(index);
      end();
    },
    onKeyDown(event: KeyboardEvent) {
      const from = cellOf(event.target);
      keys.onKeyDown(event);
      const to = cellOf(document.activeElement);
      if (press.current) return;
      if (!event.shiftKey) end();
      if (!event.shiftKey || from === undefined || to === undefined || from === to) return;
      if (!stroke.current) begin(from);
      extend(cellsBetween(centreOf(from, side), centreOf(to, side), side));
    },
    onKeyUp: (event: KeyboardEvent) => event.key === "Shift" && !press.current && end(),
  };
  return { grid, cell: keys.cell };
}

function wasHeld({ down, moved }: Press, now: PointerEvent): boolean {
  return !moved && now.timeStamp - down.timeStamp >= HOLD.ms;
}

function cellOf(target: EventTarget | null): number | undefined {
  const cell = (target as HTMLElement | null)?.closest<HTMLElement>("[data-cell]");
  return cell ? Number(cell.dataset.cell) : undefined;
}

function pointIn(box: DOMRect, { clientX, clientY }: PointerEvent, side: number): Point {
  return { x: (side * (clientX - box.left)) / box.width, y: (side * (clientY - box.top)) / box.height };
}

function centreOf(index: number, side: number): Point {
  return { x: (index % side) + 0.5, y: Math.floor(index / side) + 0.5 };
}

/**
 * The cells that a straight move crosses, so that a fast one leaves no gaps. A cell whose corner is only clipped does
 * not count, so that a drag down the pairs paints nothing else.
 */
function cellsBetween(from: Point, to: Point, side: number): number[] {
  const moved = from !== to;
  const steps = Math.max(1, Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y)));
  const crossed = new Set<number>();
  for (let step = 0; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < side;
    const corner = moved && Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) > 0.55;
    if (inside && !corner) crossed.add(side * Math.floor(y) + Math.floor(x));
  }
  return [...crossed];
}
