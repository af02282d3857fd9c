import { CardSlot } from "../../components/Card";
import { Field, Messages } from "../../components/Field";
import type { Fault } from "./fault";
import { type Place, placeName, textAt } from "./parts";
import { BOARD_SIZE } from "./slots";
import type { Chooser } from "./useChooser";
import type { Draft } from "./useDraft";

/** What every part of the table needs in order to draw and edit its place. */
export interface Editing {
  draft: Draft;
  chooser: Chooser;
  /** Whether the chooser is in sight, so that its slot should be marked. */
  choosing: boolean;
  fault: Fault | undefined;
}

export function Slots({ editing, place, count }: { editing: Editing; place: Place; count: number }) {
  const { draft, chooser, choosing } = editing;
  const reading = draft.readings.get(place);
  return (
    <span class="cards">
      {Array.from({ length: count }, (_, index) => (
        <CardSlot
          key={index}
          card={reading?.cards[index] ?? (reading?.kind === "open" ? "?" : undefined)}
          label={`${placeName(place)}, card ${index + 1}`}
          active={choosing && chooser.slot.place === place && chooser.slot.index === index}
          onClick={() => chooser.call({ place, index }, "cards")}
        />
      ))}
    </span>
  );
}

/** A seat's two slots, or a small picture of its range. */
export function SeatCards({ editing, row }: { editing: Editing; row: number }) {
  const { draft, chooser, choosing } = editing;
  const shape = draft.readings.get(row)?.shape;
  if (!shape) return <Slots editing={editing} place={row} count={2} />;
  const cells = [...shape].flatMap((cell, at) => (cell === "1" ? `M${at % 13} ${Math.floor(at / 13)}h1v1h-1z` : []));
  return (
    <button
      type="button"
      class="range-tile"
      aria-label={`${placeName(row)}: range grid`}
      aria-current={(choosing && chooser.slot.place === row) || undefined}
      onClick={() => chooser.call({ place: row, index: 0 }, "range")}
    >
      <svg viewBox="0 0 13 13" preserveAspectRatio="none" aria-hidden="true">
        <path d={cells.join("")} />
      </svg>
    </button>
  );
}

export function PlaceField({ editing, place, placeholder }: { editing: Editing; place: Place; placeholder: string }) {
  const { draft, chooser, fault } = editing;
  return (
    <Field
      class="place-field"
      label={placeName(place)}
      hideLabel
      value={textAt(draft.parts, place)}
      placeholder={placeholder}
      invalid={fault?.place === place && !fault.unfinished}
      takeFocus={draft.overflow === place}
      onInput={(text) => draft.setPart(place, text, "typing")}
      onFocus={() => {
        chooser.close();
        chooser.follow(place);
      }}
    />
  );
}

export function PlaceError({ fault, place }: { fault: Fault | undefined; place: Place }) {
  return <Messages error={fault?.inPlace && fault.place === place ? fault.message : undefined} />;
}

/** The board and the dead cards. */
export function Places({ editing }: { editing: Editing }) {
  const dead = editing.draft.readings.get("dead")?.cards.length ?? 0;
  return (
    <div class="places">
      <div class="place">
        <span class="caption" aria-hidden="true">
          Board
        </span>
        <Slots editing={editing} place="board" count={BOARD_SIZE} />
        <PlaceField editing={editing} place="board" placeholder="No board" />
      </div>
      <div class="place dead">
        <span class="caption" aria-hidden="true">
          Dead
        </span>
        <Slots editing={editing} place="dead" count={dead + 1} />
        <PlaceField editing={editing} place="dead" placeholder="None" />
      </div>
      <PlaceError fault={editing.fault} place="board" />
      <PlaceError fault={editing.fault} place="dead" />
    </div>
  );
}
