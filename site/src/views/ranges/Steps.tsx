import { Bar } from "../../components/Bar";
import { Choice } from "../../components/Choice";
import { Icon } from "../../components/Icon";
import { SmallButton } from "../../components/SmallButton";
import { SeatName } from "../../deal/SeatChoice";
import { ask } from "../../engine";
import type { LineStep, Study } from "../../engine/calls";
import { comboCount, roughly, seatStyle } from "../../lib/format";
import { hrefOf } from "../../link";
import { chosenStreet, openStreet, type Side, STREET_NAMES } from "./sides";

interface StepsProps {
  study: Study;
  sides: Side[];
  /** As it stood on the open street. */
  deal: string | undefined;
}

/** The streets as tabs, and under each the combos that a seat has left. A tick changes nothing's size. */
export function Steps({ study, sides, deal }: StepsProps) {
  const open = chosenStreet(study);

  function cell({ name, draft, range }: Side, step: LineStep) {
    const { street, filter, combos } = step;
    const drop = street !== "preflop" && (() => ask("breakdown.drop", { text: draft.text, street, game: study.game }));
    return (
      <li key={street} style={{ gridColumn: Object.keys(STREET_NAMES).indexOf(street) + 1 }} title={filter}>
        <span class="visually-hidden">{STREET_NAMES[street]}: </span>
        <b>{combos === null ? "–" : comboCount(combos)}</b> <span class="muted">{effectOf(step)}</span>
        <Bar value={(combos ?? 0) / (range?.steps[0]?.combos || 1)} />
        {filter && drop && (
          <SmallButton
            class="quiet"
            aria-label={`Drop the ${street} step of ${name}`}
            onClick={() => draft.change(drop)}
          >
            <Icon name="close" />
          </SmallButton>
        )}
      </li>
    );
  }

  return (
    <div class={sides.length > 1 ? "panel steps" : "steps"} style={{ "--dealt": study.streets.length }}>
      <div class="streets">
        <Choice
          label="Street"
          value={open}
          options={study.streets.map((value) => ({ value, label: STREET_NAMES[value] }))}
          onChange={(street) => openStreet(study, street)}
        />
        {Object.values(STREET_NAMES)
          .slice(study.streets.length)
          .map((name) => (
            <span key={name}>{name}</span>
          ))}
      </div>
      {sides.map((side) => [
        sides.length > 1 && <SeatName key="name" seat={side} />,
        <ol key={side.id} aria-label={`Line of ${side.name}`} style={seatStyle(side.row)}>
          {side.range?.range && side.range.steps.map((step) => cell(side, step))}
        </ol>,
      ])}
      <p>
        {deal && open !== study.streets.at(-1) && (
          <a href={hrefOf({ view: "spot", deal })}>Check a call on this street</a>
        )}
      </p>
    </div>
  );
}

function effectOf({ filter, combos, came }: LineStep): string {
  if (combos === null) return "not dealt";
  if (filter && came) return `keeps ${roughly(combos / came)}%`;
  return combos === 1 ? "combo" : "combos";
}
