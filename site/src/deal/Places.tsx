/** The slots and fields of a deal's places. */

import "./deal.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CardSize, CardSlot } from "../components/Card";
import { CopyButton } from "../components/CopyButton";
import { Field, type FieldProps, Messages } from "../components/Field";
import { Select } from "../components/Select";
import { GAMES, type Game, gameNamed } from "../engine/games";
import { isWide } from "../lib/width";
import { currentUrl } from "../link";
import type { DealEditor } from "./editor";
import type { Fault } from "./faults";
import { cardsIn, roomIn } from "./slots";
import { cellAt, type Place, type Seat } from "./table";

/** What every part of the table needs in order to draw and edit its place. */
export interface Editing {
  editor: DealEditor;
  fault: Fault | undefined;
  /** Something else has the chooser's place on the page. */
  chooserHidden?: boolean;
}

function chosenIndex({ editor: { chooser }, chooserHidden }: Editing, place: Place): number | undefined {
  const inSight = !chooserHidden && (isWide() || chooser.open.value);
  return inSight && chooser.slot.place === place ? chooser.slot.index : undefined;
}

export function Slots({ editing, place, size }: { editing: Editing; place: Place; size?: CardSize }) {
  const { editor } = editing;
  const cards = cardsIn(editor.table, place);
  const count = place === "dead" ? cards.length + 1 : roomIn(editor.table, place);
  const kind = cellAt(editor.table, place)?.reading.kind;
  const unknown = kind === "open" || kind === "range" ? "?" : undefined;
  const chosen = chosenIndex(editing, place);
  return (
    <span class="cards" data-slots={count}>
      {Array.from({ length: count }, (_, index) => (
        <CardSlot
          key={index}
          card={cards[index] ?? unknown}
          label={`${editor.name(place)}, card ${index + 1}`}
          size={size}
          active={index === chosen}
          onClick={() => editor.chooser.call({ place, index }, kind === "range" ? "range" : "cards")}
        />
      ))}
    </span>
  );
}

/** A seat's slots, or a small picture of its range if that has a grid. */
export function SeatCards({ editing, seat: { id, reading } }: { editing: Editing; seat: Seat }) {
  const { editor } = editing;
  if (!reading.shape) return <Slots editing={editing} place={id} />;
  const side = Math.sqrt(reading.shape.length);
  const cells = [...reading.shape].flatMap((cell, at) =>
    cell === "1" ? `M${at % side} ${Math.floor(at / side)}h1v1h-1z` : [],
  );
  return (
    <button
      type="button"
      class="range-tile"
      aria-label={`${editor.name(id)}: range grid`}
      aria-current={chosenIndex(editing, id) !== undefined || undefined}
      onClick={() => editor.chooser.call({ place: id, index: 0 }, "range")}
    >
      <svg viewBox={`0 0 ${side} ${side}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={cells.join("")} />
      </svg>
    </button>
  );
}

interface PlaceFieldProps {
  editing: Editing;
  place: Place;
  placeholder: string;
  /** A label to show. Without one, the place's name labels the field unseen. */
  label?: string;
  suffix?: ComponentChildren;
}

export function PlaceField({ editing: { editor, fault }, place, placeholder, label, suffix }: PlaceFieldProps) {
  const { text = "", reading } = cellAt(editor.table, place) ?? {};
  const untouched = useRef(false);
  const marks = fault?.marks.filter((mark) => mark.place === place) ?? [];
  useLayoutEffect(() => {
    editor.fields.add(place);
    return () => editor.fields.delete(place);
  }, [editor, place]);

  /** A "?" that stands for cards not yet given makes way for the first that are typed. */
  function type(typed: string, atEnd: boolean) {
    const fills = untouched.current && reading?.kind === "open" && /^[^?]*\?$/.test(text);
    const added = typed.startsWith(text) ? typed.slice(text.length) : text === "?" ? typed.replace(/\?$/, "") : "";
    untouched.current = false;
    editor.type(
      place,
      fills && /^[^\s?]/.test(added) && typed.includes("?") ? text.slice(0, -1) + added : typed,
      atEnd,
    );
  }

  return (
    <Field
      class={label ? undefined : "place-field"}
      label={label ?? editor.name(place)}
      hideLabel={!label}
      value={text}
      placeholder={placeholder}
      suffix={suffix}
      readOnly={!editor.current}
      invalid={marks.some(({ unfinished }) => !unfinished || fault?.typing !== place)}
      describedBy={marks.some(({ message }) => message) ? messageId(place) : undefined}
      takeFocus={editor.focus.value === place}
      onInput={type}
      onFocus={() => {
        untouched.current = true;
        editor.focusOn(place);
        editor.chooser.close();
        editor.chooser.follow(place);
      }}
      onBlur={() => editor.leave(place)}
    />
  );
}

function messageId(place: Place): string {
  return `place-message-${place}`;
}

/** The messages of these places. A hint for the typing comes and goes with each key, so it floats and moves nothing. */
export function PlaceMessage({ fault, places }: { fault: Fault | undefined; places: readonly Place[] }) {
  return (
    <>
      {places.map((place) => {
        const mark = fault?.marks.find((each) => each.place === place && each.message);
        if (!mark) return null;
        const id = messageId(place);
        if (!mark.unfinished) return <Messages key={place} id={id} error={mark.message} />;
        if (fault?.typing !== place)
          return <Messages key={place} id={id} class="left-unfinished" hint={mark.message} />;
        return (
          <div key={place} class="floating">
            <Messages id={id} hint={mark.message} />
          </div>
        );
      })}
    </>
  );
}

/** For a seat whose text may pass for a hand though it is none, as Omaha's JsTs9c and JsTs9c8x do: what it is. */
export function notOneHand({ reading: { kind, cards } }: Seat, { patterns, hole_cards }: Game): string | undefined {
  if (!patterns) return undefined;
  if (kind === "range") return "A range";
  return kind === "open" && cards.length > 0 ? `Only ${cards.length} of ${hole_cards} cards` : undefined;
}

/** The field for the whole text. */
export function WholeField({ editor, ...rest }: { editor: DealEditor } & Omit<FieldProps, "value" | "onInput">) {
  return (
    <Field
      {...rest}
      value={editor.text}
      onInput={(text) => editor.typeWhole(text)}
      onFocus={() => {
        editor.focusOn("whole");
        editor.chooser.close();
      }}
      onBlur={() => editor.leave("whole")}
    />
  );
}

/** The same at the top of a view, with the link to copy. */
export function DealField(props: { editor: DealEditor } & Pick<FieldProps, "describedBy" | "placeholder" | "invalid">) {
  const copy = <CopyButton label="Copy link" icon="link" class="copy-link" text={currentUrl} />;
  return <WholeField {...props} label="Deal" hideLabel testId="deal" suffix={copy} />;
}

/** The choice of game, what sets it apart, and what had no place in it. */
export function GameChoice({ editor, games = GAMES }: { editor: DealEditor; games?: readonly Game[] }) {
  const offered = GAMES.filter((game) => games.includes(game) || game === editor.game);
  return (
    <div class="row game-choice" inert={editor.blank}>
      <Select
        label="Game"
        labelAt="hidden"
        value={editor.game.name}
        options={offered.map(({ name, label }) => ({ value: name, label }))}
        onFocus={() => editor.chooser.close()}
        onChange={(name) => editor.changeGame(gameNamed(name))}
      />
      <span class="muted">{editor.game.rule}</span>
      <Messages notes={editor.leftOut ? [editor.leftOut] : []} />
    </div>
  );
}

/** The board and the dead cards. */
export function Places({ editing }: { editing: Editing }) {
  const place = (name: "board" | "dead", caption: string, placeholder: string) => (
    <div class={`place ${name}`}>
      <span class="caption" aria-hidden="true">
        {caption}
      </span>
      <Slots editing={editing} place={name} />
      <PlaceField editing={editing} place={name} placeholder={placeholder} />
    </div>
  );
  return (
    <div class="places" data-keep-in-sight>
      {place("board", "Board", "No board")}
      {place("dead", "Dead", "None")}
      <PlaceMessage fault={editing.fault} places={["board", "dead"]} />
    </div>
  );
}
