/** What stands under a seat's grid: its steps, each of which can be opened or dropped, and the ranges to load. */

import { Select } from "../../components/Select";
import { ask } from "../../engine";
import type { LineStep, Study } from "../../engine/calls";
import { HOLDEM } from "../../engine/games";
import { comboCount, percent } from "../../lib/format";
import { DraftActions } from "../../ranges/DraftActions";
import { POSITIONS } from "../../ranges/ExampleRanges";
import { savedRanges } from "../../ranges/saved";
import { chosenStreet, openStreet, type Side, STREET_NAMES } from "./sides";

export function Line({ study, side }: { study: Study; side: Side }) {
  const { name, range, draft } = side;
  return (
    <div class="stack line">
      <ol aria-label={`Line of ${name}`}>
        {(range?.range ? range.steps : []).map((step) => {
          const { street, filter, combos } = step;
          return (
            <li key={street}>
              <button
                type="button"
                class="button small quiet"
                aria-pressed={street === chosenStreet(study)}
                disabled={combos === null}
                onClick={() => openStreet(study, street)}
              >
                {STREET_NAMES[street]}
              </button>
              <b class="num">{combos === null ? "–" : comboCount(combos)}</b>
              <span>
                {filter} <span class="muted">{effectOf(step)}</span>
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
          );
        })}
      </ol>
      <div class="row">
        <DraftActions draft={draft} />
        <Load game={study.game} side={side} />
      </div>
    </div>
  );
}

function effectOf({ street, filter, combos, came }: LineStep): string {
  if (combos === null) return `waits for the ${street}`;
  if (filter && came && !combos) return "keeps no combo";
  if (!filter) return combos === 1 ? "combo" : "combos";
  return came ? `keeps\u00a0${percent(combos / came, 1)}` : "";
}

/** A range brings its name, and the seat keeps the steps that are listed above. */
function Load({ game, side: { name, range, draft } }: { game: string; side: Side }) {
  const examples = game === HOLDEM.name ? POSITIONS.flatMap(({ seats }) => seats) : [];
  const all = [
    ...savedRanges().map((entry) => ({ ...entry, group: "Your ranges" })),
    ...examples.map((entry) => ({ ...entry, group: "Plain examples, not solver output" })),
  ];
  if (all.length === 0) return null;
  return (
    <Select
      label={`Load a range for ${name}`}
      labelAt="hidden"
      placeholder="Load a range"
      value={all.findIndex((entry) => entry.name === range?.name && entry.range === range.range)}
      options={all.map(({ name, group }, value) => ({ value, label: name, group }))}
      onChange={(index) => {
        const entry = all[index];
        if (entry) draft.load(entry.range, game, { name: entry.name, keepLine: true });
      }}
    />
  );
}
