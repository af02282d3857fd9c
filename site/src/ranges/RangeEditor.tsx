import "./RangeEditor.css";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Announce } from "../components/Announce";
import { Choice } from "../components/Choice";
import { splitCards } from "../components/deck";
import { type Job, useEngine } from "../engine";
import type { Grid } from "../engine/calls";
import type { Game } from "../engine/games";
import { counted, percent, whole } from "../lib/format";
import { Breakdown } from "./Breakdown";
import { type Combo, cellsOf, comboCount, weightAfter } from "./cells";
import { DraftActions } from "./DraftActions";
import type { RangeDraft } from "./draft";
import { HeatReadout, useHeat } from "./HeatMap";
import { PatternEditor } from "./PatternEditor";
import { RangeGrid, Suits } from "./RangeGrid";
import { ExampleRanges, SavedRanges } from "./SavedRanges";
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
}

const MODES = [
  { value: "paint", label: "Paint" },
  { value: "suits", label: "Pick suits" },
  { value: "heat", label: "Heat map" },
] as const;

/** One seat's range. Each draft and game gets an editor of its own, which holds no answer about another. */
export function RangeEditor(props: RangeEditorProps) {
  const Editor = props.game.patterns ? PatternEditor : GridEditor;
  return <Editor key={`${props.draft.id} ${props.game.name}`} {...props} />;
}

function GridEditor({ game, deal, row, draft, within }: RangeEditorProps) {
  const { text } = draft;
  const mode = draft.mode.value;
  const weight = draft.brush.value;
  const [chosen, setChosen] = useState(0);
  const tray = useId();

  const seat = { text, deal, row, within };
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
  const board = shown?.board ?? "";
  const flopped = [3, 4, 5].includes(splitCards(board).length);
  const summary = shown && !grid.error ? counted(comboCount(shown.weight), "combo") : "";

  const brush: Brush = {
    weight,
    paint: (marks, stroke) => draft.paint(marks, stroke, within, game.name),
    lift: () => draft.endGesture(),
  };
  const pick = (combo: Combo) =>
    draft.paint([[combo.name, weightAfter([combo], weight)]], undefined, within, game.name);
  const load = (range: string) => draft.change(() => range);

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
      class={`range-editor${flopped ? "" : " no-flop"}`}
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
                shown && !grid.error && detailOf(shown)
              )}
            </span>
          </p>
          <DraftActions draft={draft} onClear={clear} />
        </div>
        <Choice
          label="What a tap on the grid does"
          value={mode}
          options={MODES}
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
        <div id={tray} class="range-tray" data-mode={mode}>
          {mode === "paint" && <PaintHelp grid={grid} weight={weight} />}
          {mode === "suits" && cell && <Suits cell={cell} onPick={pick} />}
          {mode === "heat" && cell && <HeatReadout job={heat} cell={cell} />}
        </div>
        <TopSlider draft={draft} share={shown?.share ?? 0} />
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
      {flopped && <Breakdown draft={draft} deal={deal} row={row} within={within} board={board} game={game.name} />}
      <ExampleRanges onLoad={load}>A start to paint over. They are not solver output.</ExampleRanges>
      <SavedRanges draft={draft} broken={grid.error !== undefined} onLoad={load} />
      <Announce text={grid.value && draft.canUndo ? summary : ""} />
    </div>
  );
}

/** It rests where it was left, though whole hands make the true share differ a little. */
function TopSlider({ draft, share }: { draft: RangeDraft; share: number }) {
  const [slid, setSlid] = useState<{ value: number; text: string }>();
  const held = slid && (slid.text === draft.text || (draft.busy && draft.marks.length === 0));
  return (
    <Slider
      label="Top hands"
      value={held ? slid.value : Math.round(100 * share)}
      min={0}
      step={1}
      onInput={(value, gesture) => {
        const text = value > 0 ? `${value}%` : "";
        setSlid({ value, text });
        draft.change(() => text, gesture);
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

function detailOf({ blocked, share, within }: Grid): string {
  if (within) return `of their ${whole(comboCount(within.weight))}`;
  return blocked > 0 ? `${whole(comboCount(blocked))} more blocked` : `${percent(share, 1)} of hands`;
}
