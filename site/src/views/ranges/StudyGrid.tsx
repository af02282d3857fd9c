import { useId, useMemo, useState } from "preact/hooks";
import { ask } from "../../engine";
import type { Grid, Study, StudySeat } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { isWide } from "../../lib/width";
import { type Cell, cellsOf, type Mark, weightAfter } from "../../ranges/cells";
import type { Mode } from "../../ranges/draft";
import { RangeGrid, Suits } from "../../ranges/RangeGrid";
import type { Side } from "./sides";

interface StudyGridProps {
  study: Study;
  side: Side;
  deal: string;
  mode: Mode;
  /** What a stroke paints. */
  weight: number;
  /** The row whose hands alone are shown. */
  only: string | undefined;
  stale: boolean;
}

/** A range on the open street. Before the flop a stroke changes the range, and after it only that street's filter. */
export function StudyGrid({ study: { street, game }, side, deal, mode, weight, only, stale }: StudyGridProps) {
  const { range, draft, hands, row, name } = side;
  const [chosen, setChosen] = useState<number>();
  const tray = useId();
  if (!stale) draft.judged(true);
  const { marks } = draft;
  const { ranks } = gameNamed(game);
  const cells = useMemo(() => {
    if (!range) return cellsOf(undefined, marks, ranks);
    if (street === "preflop") return cellsOf({ classes: range.before, within: null }, marks, ranks);
    return mode === "heat" ? toRead(range, only, ranks) : cellsOf(toPaint(range), marks, ranks);
  }, [range, marks, mode, only, street]);

  const apply = (text: string, marks: Mark[]) =>
    street === "preflop"
      ? ask("ranges.paint", { text, marks, game })
      : ask("breakdown.mark", { text, deal, row, marks, street });
  const equities = mode === "heat" ? hands?.hands : undefined;
  const cell = chosen === undefined ? undefined : cells[chosen];
  const what = street === "preflop" ? "the range" : `the ${street} step`;
  const help = {
    heat: hands ? "Equity in percent. Tap a hand for its combos." : "Tap a hand for its combos.",
    paint: `Tap or drag to add hands to ${what}, or to take them out.`,
    suits: `Tap a hand, then the combos to add to ${what} or take out.`,
  };

  return (
    <>
      <RangeGrid
        label={`Range grid of ${name}`}
        cells={cells}
        mode={mode === "heat" && !equities ? "suits" : mode}
        equities={equities}
        brush={{ weight, paint: (marks, stroke) => draft.paint(marks, stroke, apply), lift: () => draft.endGesture() }}
        chosen={chosen ?? -1}
        onChoose={setChosen}
        describedBy={tray}
      />
      <div id={tray} class="study-tray small">
        {cell && mode !== "paint" ? (
          <>
            <Suits
              cell={cell}
              equities={equities}
              onPick={
                mode === "suits"
                  ? (combo) => draft.paint([[combo.name, weightAfter([combo], weight)]], undefined, apply)
                  : undefined
              }
            />
            {!isWide() && (
              <button type="button" class="button small quiet" onClick={() => setChosen(undefined)}>
                Close
              </button>
            )}
          </>
        ) : (
          <p class="muted">{help[mode]}</p>
        )}
      </div>
    </>
  );
}

type Drawn = Pick<Grid, "classes" | "within">;

function reweighed({ before }: StudySeat, weigh: (combo: string, before: number) => number): Grid["classes"] {
  const again = (combos: Grid["classes"][string]): Grid["classes"][string] =>
    combos.map(([combo, weight, blocked]) => [combo, weigh(combo, weight), blocked]);
  return Object.fromEntries(Object.entries(before).map(([name, combos]) => [name, again(combos)]));
}

/** A cell is as full as the filter leaves it, and only the hands that came to this street have an edge. */
function toRead(range: StudySeat, only: string | undefined, ranks: string): Cell[] {
  const inRow = new Set(range.rows.find(({ name }) => name === only)?.hands);
  const classes = reweighed(range, (combo, before) =>
    only ? (inRow.has(combo) ? before : 0) : (range.after[combo] ?? 0),
  );
  return cellsOf({ classes, within: null }, [], ranks).map((cell) =>
    range.before[cell.name]?.some(([, weight]) => weight > 0) ? cell : { ...cell, barred: "outside" },
  );
}

/** The filter's own frequencies, on the combos that it has to choose from. */
function toPaint(range: StudySeat): Drawn {
  const held = Object.values(range.before).flatMap((combos) => combos.filter(([, weight]) => weight > 0));
  return {
    classes: reweighed(
      range,
      (combo, before) => before && Math.round((1e6 * (range.after[combo] ?? 0)) / before) / 1e6,
    ),
    within: { weight: range.combos, ceilings: Object.fromEntries(held.map(([combo]) => [combo, 1])) },
  };
}
