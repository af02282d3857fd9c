import { useMemo } from "preact/hooks";
import type { HeatMap } from "../engine/calls";
import { heatColour, percent } from "../lib/format";
import { type Cell, describe, roughly, SIDE } from "./cells";
import { type Painter, usePainting } from "./usePainting";

interface RangeGridProps {
  cells: Cell[];
  /** With a map, a cell's colour and number are its equity. Without one, the number is its weight. */
  heat: HeatMap | undefined;
  /** The map is for an earlier deal. */
  stale: boolean;
  chosen: number;
  onChoose: (index: number) => void;
  painter: Painter;
  describedBy: string;
}

const ROWS = Array.from({ length: SIDE }, (_, row) => row * SIDE);

export function RangeGrid({ cells, heat, stale, chosen, onChoose, painter, describedBy }: RangeGridProps) {
  const painting = usePainting(painter);

  function draw(cell: Cell, index: number) {
    const { name, fill, blocked } = cell;
    const equity = fill > 0 ? heat?.hands[name] : undefined;
    const shown = stale ? undefined : equity;
    const figure = heat ? shown : fill > 0 && fill < 1 ? fill : undefined;
    const classes = [blocked && "blocked", index === chosen && "chosen", index % (SIDE + 1) === 0 && "pair"];
    return (
      <td key={name} onFocusIn={() => onChoose(index)}>
        <button
          type="button"
          {...painting.cell(index)}
          class={classes.filter(Boolean).join(" ")}
          style={{ "--fill": fill && Math.max(fill, 0.08), "--paint": equity === undefined ? "" : heatColour(equity) }}
          aria-pressed={cell.weight === undefined ? "mixed" : fill > 0}
          aria-label={`${name}, ${describe(cell)}${shown === undefined ? "" : `, equity ${percent(shown)}`}`}
          data-class={name}
          data-figure={figure === undefined ? undefined : roughly(figure)}
        >
          {name}
        </button>
      </td>
    );
  }

  // A running count redraws the page around the grid many times a second.
  const rows = useMemo(
    () =>
      ROWS.map((first) => (
        <tr key={first}>{cells.slice(first, first + SIDE).map((cell, column) => draw(cell, first + column))}</tr>
      )),
    [cells, heat, stale, chosen],
  );

  return (
    <div class="range-square">
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid. */}
      <table class="range-grid" role="grid" aria-label="Range grid" aria-describedby={describedBy} {...painting.grid}>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
