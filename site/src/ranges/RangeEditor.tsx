import "./RangeEditor.css";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Announce } from "../components/Announce";
import { Choice } from "../components/Choice";
import { ask, type Job, useEngine } from "../engine";
import type { Grid, Study } from "../engine/calls";
import { type Game, HOLDEM } from "../engine/games";
import { comboCount, counted, percent } from "../lib/format";
import { figuresHidden } from "../link/lesson";
import { Breakdown } from "./Breakdown";
import { type Combo, cellsOf, type Mark, weightAfter } from "./cells";
import { DraftActions } from "./DraftActions";
import type { RangeDraft } from "./draft";
import { cameWithARange, EXAMPLES, ExampleRanges } from "./ExampleRanges";
import { HeatReadout, useHeat } from "./HeatMap";
import { PatternEditor } from "./PatternEditor";
import { RangeGrid, Suits } from "./RangeGrid";
import { SavedRanges } from "./SavedRanges";
import { Slider } from "./Slider";
import type { Brush } from "./useStrokes";

interface RangeEditorProps {
  game: Game;
  /** The whole deal, which may be broken or unfinished. The range itself is the draft's, whatever its seat has here. */
  deal: string;
  /** The range's seat, from 0. Empty seats count. */
  row: number;
  draft: RangeDraft;
  /** For a calling range: the whole range of its player. Only what is in both counts, at the lower weight. */
  within?: string;
  /** The street that is open, if it may be earlier than the board's last. Figures and ticks are of that one. */
  street?: Study["street"];
}

const MODES = [
  { value: "paint", label: "Paint" },
  { value: "suits", label: "Pick suits" },
  { value: "heat", label: "Heat map" },
] as const;
const NOTHING = { range: "", line: "", narrowed: null };

/** One seat's range. Each draft and game gets an editor of its own, which holds no answer about another. */
export function RangeEditor(props: RangeEditorProps) {
  const Editor = props.game.patterns ? PatternEditor : GridEditor;
  return <Editor key={`${props.draft.id} ${props.game.name}`} {...props} />;
}

function GridEditor({ game, deal, row, draft, within, street }: RangeEditorProps) {
  const { text } = draft;
  const hidden = figuresHidden();
  const modes = MODES.filter(({ value }) => value !== "heat" || !hidden);
  const mode = modes.find(({ value }) => value === draft.mode.value)?.value ?? "suits";
  const weight = draft.brush.value;
  const [chosen, setChosen] = useState(0);
  const tray = useId();

  const seat = { text, deal, row, within, street };
  const grid = useEngine("ranges.grid", seat);
  if (grid.value || grid.error) draft.judged(!grid.error);
  const standIn = useEngine("ranges.grid", grid.error ? { ...seat, text: draft.readable } : null);
  const drawn = useRef<Grid | undefined>(undefined);
  drawn.current = grid.value ?? standIn.value ?? drawn.current;
  const shown = drawn.current;
  const cells = useMemo(() => cellsOf(shown, draft.marks, game.ranks), [shown, draft.marks]);
  const cell = cells[chosen];
  const heat = useHeat(seat, mode === "heat");
  const map = heat.value?.kind === "map" ? heat.value : undefined;
  const sortedOn = hidden ? undefined : shown?.street;
  const summary = shown && !grid.error ? counted(shown.weight, "combo", 1) : "";

  const painted = (text: string, marks: Mark[]) => ask("ranges.paint", { text, marks, within, game: game.name });
  const brush: Brush = {
    weight,
    paint: (marks, stroke) => draft.paint(marks, stroke, painted),
    lift: () => draft.endGesture(),
  };
  const pick = (combo: Combo) => draft.paint([[combo.name, weightAfter([combo], weight)]], undefined, painted);

  /** A name that came with a range goes with it. A calling range has none. */
  function load(range: string, name?: string, gesture?: unknown) {
    const stale = cameWithARange(shown?.name) ? "" : undefined;
    draft.load(range, game.name, { name: within === undefined ? (name ?? stale) : undefined, gesture });
  }

  // An empty heat map has nothing to read, and whoever opens or clears one means to paint.
  function leaveHeatMap() {
    if (draft.mode.value === "heat") draft.mode.value = "paint";
  }
  useLayoutEffect(() => {
    if (!text.trim()) leaveHeatMap();
  }, []);

  function clear() {
    load("");
    leaveHeatMap();
  }

  function onKeyDown(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (event.target as Element).matches("input[type=text]")) return;
    if (key === "y" || (key === "z" && event.shiftKey)) draft.redo();
    else if (key === "z") draft.undo();
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the undo keys of the controls inside it.
    <div
      class={`stack range-editor${sortedOn ? "" : " no-breakdown"}`}
      aria-busy={draft.busy || grid.state === "working" || standIn.state === "working"}
      onKeyDown={onKeyDown}
    >
      <div class="stack range-main">
        <div class="range-head">
          <p class={grid.value && !draft.busy ? undefined : "stale"}>
            <b data-testid="combos">{summary}</b>
            <span class="muted">
              {map ? (
                <>
                  Equity <b data-testid="range-equity">{percent(map.equity)}</b>
                </>
              ) : (
                shown && !grid.error && (hidden ? sizeOf(shown) : detailOf(shown))
              )}
            </span>
          </p>
          <DraftActions draft={draft} onClear={clear} />
        </div>
        <Choice
          label="What a tap on the grid does"
          value={mode}
          options={modes}
          onChange={(value) => {
            draft.mode.value = value;
          }}
        />
        <RangeGrid
          cells={cells}
          mode={mode}
          equities={map?.hands}
          brush={brush}
          chosen={chosen}
          onChoose={setChosen}
          describedBy={tray}
        />
        <div id={tray} class="stack range-tray" data-mode={mode}>
          {mode === "paint" && <PaintHelp grid={grid} weight={weight} />}
          {mode === "suits" && cell && <Suits cell={cell} onPick={pick} />}
          {mode === "heat" && cell && <HeatReadout job={heat} cell={cell} />}
        </div>
        <TopSlider
          draft={draft}
          grid={shown}
          stale={!grid.value && !grid.error}
          onSlide={(range, gesture) => load(range, undefined, gesture)}
        />
        {mode !== "heat" && (
          <Slider
            label="Weight"
            value={Math.round(100 * weight)}
            min={5}
            step={5}
            onInput={(value) => {
              draft.brush.value = value / 100;
            }}
          />
        )}
      </div>
      {sortedOn && <Breakdown draft={draft} deal={deal} row={row} within={within} street={street} shownOn={sortedOn} />}
      <ExampleRanges examples={EXAMPLES} byPosition={game === HOLDEM && within === undefined} onLoad={load}>
        Plain examples to paint over. They are not solver output.
      </ExampleRanges>
      <SavedRanges draft={draft} savable={grid.error ? NOTHING : grid.value} last={shown} onLoad={load} />
      <Announce text={grid.value && draft.canUndo ? summary : ""} />
    </div>
  );
}

interface TopSliderProps {
  draft: RangeDraft;
  grid: Grid | undefined;
  /** The grid is of an earlier text, such as one that the drag passed. */
  stale: boolean;
  onSlide: (range: string, gesture: unknown) => void;
}

/** It rests where it was left, though whole hands make the true share differ a little. */
function TopSlider({ draft, grid, stale, onSlide }: TopSliderProps) {
  const [slid, setSlid] = useState<{ value: number; range: string; from: Grid | undefined }>();
  const awaited = slid?.from === grid || ((draft.busy || stale) && draft.marks.length === 0);
  const held = slid && (slid.range === grid?.range || awaited);
  if (slid && !held) setSlid(undefined);
  return (
    <Slider
      label="Top hands"
      value={held ? slid.value : Math.round(100 * (grid?.share ?? 0))}
      min={0}
      step={1}
      onInput={(value, gesture) => {
        const range = value > 0 ? `${value}%` : "";
        setSlid({ value, range, from: grid });
        onSlide(range, gesture);
      }}
      onRelease={() => draft.endGesture()}
    />
  );
}

function PaintHelp({ grid, weight }: { grid: Job<Grid>; weight: number }) {
  if (grid.error) return <p class="muted">The grid shows the last text that could be read.</p>;
  if (grid.state === "loading") return <p class="muted">The engine is loading. What you paint will be added.</p>;
  return (
    <p class="muted">
      Tap or drag to add hands{weight < 1 && ` at ${percent(weight, 0)}`}. Start on a painted one to erase.
      <span class="range-keys">Arrows move, Space paints, and Shift with an arrow drags.</span>
    </p>
  );
}

function sizeOf({ share }: Grid): string {
  return `${percent(share, 1)} of hands`;
}

function detailOf(grid: Grid): string {
  const { blocked, kept, within } = grid;
  if (kept !== null) return `${comboCount(kept)} after the line`;
  if (within) return `of their ${comboCount(within.weight)}`;
  return blocked > 0 ? `${comboCount(blocked)} more blocked` : sizeOf(grid);
}
