import { useId, useMemo, useState } from "preact/hooks";
import { ask } from "../../engine";
import type { Grid, Study, StudyRow, StudySeat } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { comboCount, counted, percent } from "../../lib/format";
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
  only: StudyRow | undefined;
  /** Given while a row is chosen. */
  onShowAll: (() => void) | undefined;
  stale: boolean;
}

/** A range on the open street. Before the flop a stroke changes the range, and after it only that street's filter. */
export function StudyGrid({ study, side, deal, mode, weight, only, onShowAll, stale }: StudyGridProps) {
  const { street, game } = study;
  const { range, draft, hands, row, name } = side;
  const [chosen, setChosen] = useState<number>();
  const tray = useId();
  if (!stale) draft.judged(true);
  const { marks } = draft;
  const { ranks } = gameNamed(game);
  const cells = useMemo(() => {
    if (!range) return cellsOf(undefined, marks, ranks);
    if (street === "preflop") return cellsOf({ classes: range.before, within: null }, marks, ranks);
    return mode === "heat" ? toRead(range, only?.name, ranks) : cellsOf(toPaint(range), marks, ranks);
  }, [range, marks, mode, only, street]);

  const apply = (text: string, marks: Mark[]) =>
    street === "preflop"
      ? ask("ranges.paint", { text, marks, game })
      : ask("breakdown.mark", { text, deal, row, marks, street });
  const equities = useMemo(
    () => (mode === "heat" && hands ? { ...hands.hands, ...(only && hands.classes[only.name]) } : undefined),
    [mode, hands, only],
  );
  const cell = chosen === undefined ? undefined : cells[chosen];
  const open = mode === "paint" ? undefined : cell;

  function help(): string {
    const what = street === "preflop" ? "the range" : `the ${street} step`;
    if (!range?.range && (street !== "preflop" || mode === "heat"))
      return "Type a range, load one, or paint it before the flop.";
    if (mode === "paint") return `Tap or drag to add hands to ${what}, or to take them out.`;
    if (mode === "suits") return `Tap a hand, then the combos to add to ${what} or take out.`;
    if (only) return `Only: ${only.label}`;
    // On a phone the list of steps is out of sight while rows are ticked.
    const { filter, combos, came } = range?.steps.find((step) => step.street === street) ?? {};
    if (!isWide() && filter && came) return `${goingOn(combos ?? 0, came)}: ${percent((combos ?? 0) / came, 1)}`;
    return `${hands ? "Equity in percent. " : ""}Tap a hand for its combos.`;
  }

  /** What a hand's combos come to after the flop, when they are read. */
  function captionOf({ name, combos }: Cell): string | undefined {
    if (!range || street === "preflop" || mode !== "heat") return undefined;
    const live = range.before[name]?.filter(([, , blocked]) => !blocked) ?? [];
    const came = live.reduce((sum, [, weight]) => sum + weight, 0);
    const drawn = combos.reduce((sum, { weight, barred }) => sum + (barred ? 0 : weight), 0);
    if (!came) return `no combo comes to the ${street}`;
    if (only && !drawn) return "not in this row";
    const equity = equities?.[name];
    const count = only || drawn === came ? counted(drawn, "combo", 1) : goingOn(drawn, came);
    return equity === undefined ? count : `${percent(equity)}, ${count}`;
  }

  const quiet = (label: string, onClick: () => void) => (
    <button type="button" class="button small quiet" onClick={onClick}>
      {label}
    </button>
  );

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
        {open ? (
          <Suits
            cell={open}
            caption={captionOf(open)}
            equities={equities}
            onPick={
              mode === "suits"
                ? (combo) => draft.paint([[combo.name, weightAfter([combo], weight)]], undefined, apply)
                : undefined
            }
          />
        ) : (
          <p class="muted">{help()}</p>
        )}
        {open && !isWide() ? quiet("Close", () => setChosen(undefined)) : onShowAll && quiet("Show all", onShowAll)}
      </div>
    </>
  );
}

function goingOn(kept: number, came: number): string {
  return `${comboCount(kept)} of ${counted(came, "combo", 1)} kept`;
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
