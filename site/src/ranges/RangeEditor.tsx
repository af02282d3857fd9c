import "./RangeEditor.css";
import "./RangeGrid.css";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { Announce } from "../components/Announce";
import { Choice } from "../components/Choice";
import { splitCards } from "../components/deck";
import { Messages } from "../components/Field";
import { type Job, useEngine } from "../engine";
import type { Grid } from "../engine/calls";
import { counted, percent, whole } from "../lib/format";
import { cellsOf } from "./cells";
import type { RangeDraft } from "./draft";
import { HeatLine, useHeat } from "./HeatLine";
import { RangeGrid } from "./RangeGrid";
import { SavedRanges } from "./SavedRanges";
import { Slider } from "./Slider";
import { StandingRows } from "./StandingRows";
import { StartingRanges } from "./StartingRanges";
import { Suits } from "./Suits";
import { useBrush } from "./useBrush";
import type { Painter } from "./usePainting";

interface RangeEditorProps {
  /** The whole deal, which may be broken or unfinished. */
  deal: string;
  /** The range's seat, from 0. Empty seats count. */
  row: number;
  draft: RangeDraft;
  /** For a calling range: the whole range of its player. Only what is in both counts, at the lower weight. */
  within?: string;
}

const TOOLS = [
  { value: "paint", label: "Paint" },
  { value: "suits", label: "Pick suits" },
] as const;

const FIGURES = [
  { value: "equity", label: "Equity" },
  { value: "weight", label: "Weights" },
] as const;

/** One seat's range as a grid. */
export function RangeEditor({ deal, row, draft, within }: RangeEditorProps) {
  const { text } = draft;
  const [brush, setBrush] = useState(1);
  const [tool, setTool] = useState<"paint" | "suits">("paint");
  const [figures, setFigures] = useState<"equity" | "weight">("equity");
  const [chosen, setChosen] = useState(0);
  const help = useId();

  const grid = useEngine("ranges.grid", { text, deal, row, within });
  if (grid.value || grid.error) draft.judged(!grid.error);
  const cells = useMemo(() => cellsOf(grid.last, draft.marks), [grid.last, draft.marks]);
  const painter = useBrush(draft, cells, brush);
  const suits = useRef<HTMLDivElement>(null);
  const picker: Painter = { begin() {}, extend() {}, end: () => suits.current?.scrollIntoView({ block: "nearest" }) };

  const heat = useHeat({ text, deal, row, within }, figures === "equity");
  const counting = heat.pausing || heat.state === "working";
  const current = heat.value?.kind === "map" ? heat.value : undefined;
  const map = current ?? (counting && heat.last?.kind === "map" ? heat.last : undefined);
  const load = (range: string) => draft.change(() => range);
  const board = grid.last?.board ?? "";
  const summary = grid.last ? summaryOf(grid.last) : "";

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
      class={`range-editor${splitCards(board).length < 3 ? " no-flop" : ""}`}
      aria-busy={draft.busy || grid.state === "working"}
      onKeyDown={onKeyDown}
    >
      <div class="stack range-main">
        <div class="range-head">
          <p class={grid.error ? "stale" : undefined}>
            <b data-testid="combos">{summary}</b>
            <span class="muted">{grid.last && detailOf(grid.last)}</span>
          </p>
          <Action label="Undo" enabled={draft.canUndo} onClick={() => draft.undo()} />
          <Action label="Redo" enabled={draft.canRedo} onClick={() => draft.redo()} />
          <Action label="Clear" enabled={text !== ""} onClick={() => load("")} />
        </div>
        <RangeGrid
          cells={cells}
          heat={map}
          stale={!current}
          chosen={chosen}
          onChoose={setChosen}
          painter={tool === "paint" ? painter : picker}
          describedBy={help}
        />
        <TopSlider draft={draft} share={grid.last?.share ?? 0} />
        <Slider
          label="Weight"
          value={Math.round(100 * brush)}
          min={5}
          step={5}
          onInput={(value) => {
            setBrush(value / 100);
            setFigures("weight");
          }}
        />
        <Messages hint={hintFor(grid)} />
        <div class="row range-modes">
          <Choice label="What a tap on the grid does" value={tool} options={TOOLS} onChange={setTool} />
          <Choice label="Figures on the grid" value={figures} options={FIGURES} onChange={setFigures} />
        </div>
        {figures === "equity" && <HeatLine job={heat} />}
        <div ref={suits}>
          {cells[chosen] && (
            <Suits
              cell={cells[chosen]}
              heat={current}
              brush={brush}
              onMark={(mark) => draft.paint([mark], undefined)}
            />
          )}
        </div>
        <p id={help} class="small muted range-help">
          Drag to paint or erase. With the keyboard, arrows move, Space paints, and Shift with an arrow drags.
        </p>
      </div>
      <StandingRows draft={draft} deal={deal} row={row} within={within} board={board} />
      <StartingRanges onLoad={load} />
      <SavedRanges text={grid.error ? undefined : text.trim()} onLoad={load} />
      <Announce text={grid.value && draft.canUndo ? summary : ""} />
    </div>
  );
}

/** It rests where it was left, though whole classes make the true share differ a little. */
function TopSlider({ draft, share }: { draft: RangeDraft; share: number }) {
  const [slid, setSlid] = useState<{ value: number; text: string }>();
  const held = slid && (draft.busy || slid.text === draft.text);
  return (
    <Slider
      label="Top hands"
      value={held ? slid.value : Math.round(100 * share)}
      min={0}
      step={1}
      onInput={(value) => {
        const text = value > 0 ? `${value}%` : "";
        setSlid({ value, text });
        draft.change(() => text, "slider");
      }}
      onRelease={() => draft.endGesture()}
    />
  );
}

/** It stays in the tab order when it has nothing to do, so that focus is not lost. */
function Action({ label, enabled, onClick }: { label: string; enabled: boolean; onClick: () => void }) {
  return (
    <button type="button" class="button small" aria-disabled={!enabled} onClick={() => enabled && onClick()}>
      {label}
    </button>
  );
}

function hintFor({ state, error }: Job<Grid>): string | undefined {
  if (error) return "The grid shows the last text that could be read.";
  return state === "loading"
    ? "The engine is loading. Keep the grid open, and what you paint will be added."
    : undefined;
}

function summaryOf({ combos, left }: Grid): string {
  return left === combos ? counted(left, "combo") : `${whole(left)} of ${counted(combos, "combo")}`;
}

function detailOf({ combos, left, weight, share }: Grid): string {
  if (weight !== left) return `${whole(weight)} by weight`;
  return left === combos ? `${percent(share, 1)} of hands` : "after known cards";
}
