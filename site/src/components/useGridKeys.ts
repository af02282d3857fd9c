import { useState } from "preact/hooks";

export interface GridKeys {
  /** For the element with the grid role. */
  onKeyDown: (event: KeyboardEvent) => void;
  /** The props of a cell, by its index row by row. */
  cell: (index: number) => { tabIndex: number; "data-cell": number; onFocus: () => void };
}

/** Makes a grid one tab stop, with the arrow keys, Home, End, Page Up and Page Down inside it. */
export function useGridKeys(rows: number, columns: number): GridKeys {
  const [current, setCurrent] = useState(0);

  function onKeyDown(event: KeyboardEvent) {
    const from = Number((event.target as HTMLElement).dataset.cell ?? current);
    const row = Math.floor(from / columns);
    const column = from % columns;
    const moves: Record<string, [number, number]> = {
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, columns - 1)],
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, rows - 1), column],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows - 1 : row, columns - 1],
      PageUp: [0, column],
      PageDown: [rows - 1, column],
    };
    const move = moves[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const cells = (event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("[data-cell]");
    const to = move[0] * columns + move[1];
    // The last row may be short.
    (cells[to] ?? cells[move[1] === column && event.key !== "End" ? to - columns : cells.length - 1])?.focus();
  }

  return {
    onKeyDown,
    cell: (index) => ({ tabIndex: index === current ? 0 : -1, "data-cell": index, onFocus: () => setCurrent(index) }),
  };
}
