/** The grids, and the rows between them. Without room for both seats, it shows one at a time. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Choice } from "../../components/Choice";
import { Select } from "../../components/Select";
import type { Study } from "../../engine/calls";
import { percent } from "../../lib/format";
import { isWide } from "../../lib/width";
import { linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";
import type { Mode } from "../../ranges/draft";
import { Line } from "./Line";
import { Hits, Rows, rowsOf } from "./Rows";
import { StudyGrid } from "./StudyGrid";
import { chosenStreet, openStreet, type Side, STREET_NAMES } from "./sides";

const MODES = [
  { value: "heat", label: "Read" },
  { value: "paint", label: "Paint" },
  { value: "suits", label: "Suits" },
] as const;
const FREQUENCIES = Array.from({ length: 20 }, (_, step) => 100 - 5 * step).map((value) => ({
  value,
  label: `${value}%`,
}));

const frequency = signal(100);

interface WorkbenchProps {
  study: Study;
  sides: Side[];
  deal: string;
  stale: boolean;
  equitiesStale: boolean;
}

export function Workbench({ study, sides, deal, stale, equitiesStale }: WorkbenchProps) {
  const [mode, setMode] = useState<Mode>("heat");
  const [chosenRow, setChosenRow] = useState<string>();
  const [hoveredRow, setHoveredRow] = useState<string>();
  const wide = isWide();
  const chosen = Math.min(linkParams().seat === "2" ? 1 : 0, sides.length - 1);
  const shown = wide ? sides : sides.slice(chosen, chosen + 1);
  const weight = frequency.value / 100;
  const rows = mode === "heat" && !figuresHidden() ? rowsOf(study, shown) : [];
  const [pinned, hovered] = [chosenRow, hoveredRow].map((wanted) => rows.find(({ name }) => name === wanted));

  const tools = (
    <div class="row study-tools">
      <Choice label="What a tap on a grid does" value={mode} options={MODES} onChange={setMode} />
      <Select
        label="Frequency"
        labelAt="side"
        value={frequency.value}
        options={FREQUENCIES}
        onChange={(value) => {
          frequency.value = value;
        }}
      />
    </div>
  );

  function grid(side: Side) {
    return (
      <div key={side.id} class={`stack study-side${hovered || pinned ? " one-row" : ""}`}>
        {!wide && (
          <Choice
            label="Range to show"
            value={chosen}
            options={sides.map(({ label, figures }, value) => ({
              value,
              label: figures && !equitiesStale ? `${label} ${percent(figures.equity, 1)}` : label,
            }))}
            onChange={(value) => setLink({ seat: value === 1 ? "2" : undefined }, "typing")}
          />
        )}
        <StudyGrid
          key={study.game}
          {...{ study, side, deal, mode, weight, stale }}
          only={hovered ?? pinned}
          onShowAll={pinned && (() => setChosenRow(undefined))}
        />
        {wide && <Line study={study} side={side} />}
      </div>
    );
  }

  return (
    <section
      class="panel stack workbench"
      aria-label="The ranges"
      aria-busy={stale || sides.some(({ draft }) => draft.busy)}
    >
      <div class="row study-bar">
        {study.streets.length > 1 && (
          <Choice
            label="Street"
            value={chosenStreet(study)}
            options={study.streets.map((value) => ({ value, label: STREET_NAMES[value] }))}
            onChange={(street) => openStreet(study, street)}
          />
        )}
        {tools}
      </div>
      {shown.slice(0, 1).map(grid)}
      <div class="stack study-rows">
        {figuresHidden() ? null : study.street === "preflop" ? (
          <Hits study={study} sides={shown} />
        ) : (
          <Rows
            {...{ study, deal, weight, equitiesStale }}
            sides={shown}
            only={pinned?.name}
            onHover={setHoveredRow}
            onOnly={(name) => {
              setMode("heat");
              setChosenRow(name);
              setHoveredRow(undefined);
            }}
          />
        )}
        {!wide && shown.map((side) => <Line key={side.id} study={study} side={side} />)}
      </div>
      {shown.slice(1).map(grid)}
    </section>
  );
}
