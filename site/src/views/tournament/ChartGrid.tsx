/** The 169 hands of one choice: how often each goes all in, and what that gains. */

import "../../ranges/RangeGrid.css";
import { useMemo } from "preact/hooks";
import { useGridKeys } from "../../components/useGridKeys";
import type { Chart } from "../../engine/calls";
import { HOLDEM } from "../../engine/games";
import { signed } from "../../lib/format";
import { cellsOf, roughly } from "../../ranges/cells";

const NAMES = cellsOf(undefined, [], HOLDEM.ranks).map(({ name }) => name);
const SIDE = HOLDEM.ranks.length;
const ROWS = Array.from({ length: SIDE }, (_, row) => row * SIDE);
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

interface ChartGridProps {
  chart: Chart | undefined;
  decimals: number;
  chosen: string | undefined;
  onChoose: (hand: string) => void;
}

export function ChartGrid({ chart, decimals, chosen, onChoose }: ChartGridProps) {
  const keys = useGridKeys(SIDE, SIDE);

  function draw(name: string, index: number) {
    const [frequency = 0, gain] = chart?.hands[name] ?? [];
    const facts = chart && gain !== undefined ? `, ${playOf(chart, frequency)}, ${signed(gain, decimals)}` : "";
    const classes = [name === chosen && "chosen", index % (SIDE + 1) === 0 && "pair"];
    return (
      <td key={name}>
        <button
          type="button"
          {...keys.cell(index)}
          class={classes.filter(Boolean).join(" ")}
          style={{ "--fill": frequency && Math.max(frequency, 0.08) }}
          aria-pressed={frequency > 0 && (frequency === 1 || "mixed")}
          aria-label={name + facts}
          data-class={name}
          data-figure={gain === undefined ? undefined : brief(gain, decimals)}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      </td>
    );
  }

  // Each report of progress redraws the page around the grid.
  const tabStop = NAMES.findIndex((_, index) => keys.cell(index).tabIndex === 0);
  const rows = useMemo(
    () =>
      ROWS.map((first) => (
        <tr key={first}>{NAMES.slice(first, first + SIDE).map((name, column) => draw(name, first + column))}</tr>
      )),
    [chart, decimals, chosen, tabStop],
  );

  return (
    <div class="range-square" style={{ "--side": SIDE }}>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid. */}
      <table class="range-grid" role="grid" aria-label="Hands and their gains" onKeyDown={keys.onKeyDown}>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

/** What to do with a hand of this frequency, as in "Fold" or "Push 67%". */
export function playOf(chart: Chart, frequency: number): string {
  const action = chart.against === null ? "Push" : "Call";
  return frequency === 0 ? "Fold" : frequency === 1 ? action : `${action} ${roughly(frequency)}%`;
}

/** A cell has room for a sign and three characters or so: −.21, 3.5, 12K. */
function brief(gain: number, decimals: number): string {
  const size = Math.abs(gain);
  const text = size < 1 ? size.toFixed(Math.min(decimals, 3)).replace(/^0/, "") : COMPACT.format(size);
  return /[1-9]/.test(text) ? `${gain < 0 ? "−" : ""}${text}` : "0";
}
