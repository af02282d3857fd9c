/** The grids, and the rows between them. Without room for both seats, it shows one at a time. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../components/Choice";
import { ask } from "../../engine";
import type { Study } from "../../engine/calls";
import { percent } from "../../lib/format";
import { isWide } from "../../lib/width";
import { linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";
import { comboCount } from "../../ranges/cells";
import { DraftActions } from "../../ranges/DraftActions";
import type { Mode } from "../../ranges/draft";
import { Hits, Rows } from "./Rows";
import { StudyGrid } from "./StudyGrid";
import { type Side, STREET_NAMES } from "./sides";

const MODES = [
  { value: "heat", label: "Read" },
  { value: "paint", label: "Paint" },
  { value: "suits", label: "Suits" },
] as const;
const FREQUENCIES = Array.from({ length: 20 }, (_, step) => 100 - 5 * step);

const frequency = signal(100);

interface WorkbenchProps {
  study: Study;
  sides: Side[];
  deal: string;
  stale: boolean;
  equitiesStale: boolean;
  /** The choice of street. */
  children: ComponentChildren;
}

export function Workbench({ study, sides, deal, stale, equitiesStale, children }: WorkbenchProps) {
  const [mode, setMode] = useState<Mode>("heat");
  const [chosenRow, setChosenRow] = useState<string>();
  const wide = isWide();
  const chosen = Math.min(linkParams().seat === "2" ? 1 : 0, sides.length - 1);
  const shown = wide ? sides : sides.slice(chosen, chosen + 1);
  const weight = frequency.value / 100;
  const only = mode === "heat" ? study.seats[0]?.rows.find(({ name }) => name === chosenRow) : undefined;

  const tools = (
    <div class="study-tools">
      <Choice label="What a tap on a grid does" value={mode} options={MODES} onChange={setMode} />
      <label class="small muted">
        Frequency
        <select
          value={frequency.value}
          onChange={({ currentTarget }) => {
            frequency.value = Number(currentTarget.value);
          }}
        >
          {FREQUENCIES.map((value) => (
            <option key={value} value={value}>
              {value}%
            </option>
          ))}
        </select>
      </label>
    </div>
  );

  function grid(side: Side) {
    return (
      <div key={side.id} class="stack study-side">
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
        <StudyGrid {...{ study, side, deal, mode, weight, stale }} only={only?.name} />
        {wide && <Line study={study} side={side} />}
      </div>
    );
  }

  return (
    <section class="panel workbench" aria-label="The ranges" aria-busy={stale || sides.some(({ draft }) => draft.busy)}>
      <div class="study-bar">
        {children}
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
            only={only?.name}
            onOnly={(name) => {
              setMode("heat");
              setChosenRow(name);
            }}
          />
        )}
        {!wide && shown.map((side) => <Line key={side.id} study={study} side={side} />)}
      </div>
      {shown.slice(1).map(grid)}
    </section>
  );
}

/** A seat's steps, each of which can be opened or dropped. */
function Line({ study, side: { name, range, draft } }: { study: Study; side: Side }) {
  const last = study.streets.at(-1);
  return (
    <div class="stack line">
      <ol aria-label={`Line of ${name}`}>
        {range?.steps.map(({ street, filter, combos }) => (
          <li key={street}>
            <button
              type="button"
              class="button small quiet"
              aria-pressed={street === study.street}
              disabled={combos === null}
              onClick={() => setLink({ street: street === last ? undefined : street })}
            >
              {STREET_NAMES[street]}
            </button>
            <b class="num">{combos === null ? "–" : comboCount(combos)}</b>
            <span class={filter ? undefined : "muted"}>
              {filter || (street === "preflop" ? "combos" : "all go on")}
            </span>
            {filter && street !== "preflop" && (
              <button
                type="button"
                class="button small quiet"
                aria-label={`Drop the ${street} step of ${name}`}
                onClick={() =>
                  draft.change(() => ask("breakdown.drop", { text: draft.text, street, game: study.game }))
                }
              >
                Drop
              </button>
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <DraftActions draft={draft} />
      </div>
    </div>
  );
}
