import { useRef } from "preact/hooks";
import { useGridKeys } from "../components/useGridKeys";
import { SIDE } from "./cells";

export interface Painter {
  /** Starts a stroke on a cell, which decides between painting and erasing. */
  begin: (index: number) => void;
  extend: (indexes: number[]) => void;
  end: () => void;
}

/** A place on the grid, in cells from its top left corner. */
interface Point {
  x: number;
  y: number;
}

/** Turns a mouse, a finger and the keyboard into strokes across the grid. */
export function usePainting(painter: Painter) {
  const keys = useGridKeys(SIDE, SIDE);
  const drag = useRef<{ pointer: number; at: Point; box: DOMRect } | undefined>(undefined);
  const shifted = useRef(false);

  function lift(event: PointerEvent) {
    if (drag.current?.pointer !== event.pointerId) return;
    drag.current = undefined;
    painter.end();
  }

  function endKeyStroke() {
    if (shifted.current) painter.end();
    shifted.current = false;
  }

  const grid = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || drag.current) return;
      const table = event.currentTarget as HTMLElement;
      // Measured once: the page may shift under the pointer as the text grows, and that must paint nothing.
      const box = table.getBoundingClientRect();
      const at = pointIn(box, event);
      const [index] = cellsBetween(at, at);
      if (index === undefined) return;
      table.setPointerCapture(event.pointerId);
      drag.current = { pointer: event.pointerId, at, box };
      table.querySelector<HTMLElement>(`[data-cell="${index}"]`)?.focus({ preventScroll: true });
      painter.begin(index);
    },
    onPointerMove(event: PointerEvent) {
      if (drag.current?.pointer !== event.pointerId) return;
      const at = pointIn(drag.current.box, event);
      painter.extend(cellsBetween(drag.current.at, at));
      drag.current.at = at;
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onLostPointerCapture: lift,
    // Space, Enter and screen readers click with no pointer.
    onClick(event: MouseEvent) {
      const index = cellOf(event.target);
      if (event.detail > 0 || index === undefined) return;
      painter.begin(index);
      painter.end();
    },
    onKeyDown(event: KeyboardEvent) {
      const from = cellOf(event.target);
      keys.onKeyDown(event);
      const to = cellOf(document.activeElement);
      if (!event.shiftKey) endKeyStroke();
      if (!event.shiftKey || from === undefined || to === undefined || from === to) return;
      if (!shifted.current) painter.begin(from);
      shifted.current = true;
      painter.extend(cellsBetween(centreOf(from), centreOf(to)));
    },
    onKeyUp: (event: KeyboardEvent) => event.key === "Shift" && endKeyStroke(),
  };
  return { grid, cell: keys.cell };
}

function cellOf(target: EventTarget | null): number | undefined {
  const cell = (target as HTMLElement | null)?.closest<HTMLElement>("[data-cell]");
  return cell ? Number(cell.dataset.cell) : undefined;
}

function pointIn(box: DOMRect, { clientX, clientY }: PointerEvent): Point {
  return { x: (SIDE * (clientX - box.left)) / box.width, y: (SIDE * (clientY - box.top)) / box.height };
}

function centreOf(index: number): Point {
  return { x: (index % SIDE) + 0.5, y: Math.floor(index / SIDE) + 0.5 };
}

/**
 * The cells that a straight move crosses, so that a fast one leaves no gaps. A cell whose corner is only clipped does
 * not count, so that a drag down the pairs paints nothing else.
 */
function cellsBetween(from: Point, to: Point): number[] {
  const moved = from !== to;
  const steps = Math.max(1, Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y)));
  const crossed = new Set<number>();
  for (let step = 0; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < SIDE;
    const corner = moved && Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) > 0.55;
    if (inside && !corner) crossed.add(SIDE * Math.floor(y) + Math.floor(x));
  }
  return [...crossed];
}
