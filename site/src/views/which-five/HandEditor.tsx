import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { CardSlot } from "../../components/Card";
import { CardPicker } from "../../components/CardPicker";
import { splitCards } from "../../components/deck";
import { Field, type MessagesProps } from "../../components/Field";
import { CardGroup } from "../../components/HandOnBoard";
import { Sheet } from "../../components/Sheet";
import { useWide } from "../../components/useWide";
import { useEngine } from "../../engine";
import type { HandPlaces } from "../../engine/calls";
import { setLink } from "../../link";

/** The seven slots: two hole cards, then the board. */
type Slots = readonly (string | undefined)[];

const HOLE = [0, 1];
const BOARD = [2, 3, 4, 5, 6];

interface HandEditorProps {
  text: string;
  messages: MessagesProps;
  /** The answer, which is drawn under the cards. */
  children: ComponentChildren;
}

/** Seven cards, typed or picked. */
export function HandEditor({ text, messages, children }: HandEditorProps) {
  const slots = useSlots(text);
  const [chosen, setChosen] = useState<number>();
  const wide = useWide();
  const active = chosen ?? Math.max(slots.indexOf(undefined), 0);

  function pick(card: string) {
    const changed = textOf(slots.map((held, slot) => (slot === active ? card : held)));
    const empty = slotsOf(placesIn(changed)).indexOf(undefined);
    setLink({ cards: changed });
    setChosen(empty >= 0 ? empty : wide ? active : undefined);
  }

  function clear() {
    setLink({ cards: "" });
    setChosen(0);
  }

  const group = (caption: string, places: readonly number[]) => (
    <CardGroup caption={caption}>
      <span class="cards">
        {places.map((slot) => (
          <CardSlot
            key={slot}
            card={slots[slot]}
            label={slotName(slot)}
            size="l"
            active={slot === (wide ? active : chosen)}
            onClick={() => setChosen(slot)}
          />
        ))}
      </span>
    </CardGroup>
  );
  const used = slots.flatMap((card, slot) => (card ? [[card, HOLE.includes(slot) ? "hand" : "board"]] : []));

  return (
    <div class="hand-editor">
      <div class="panel stack">
        <Field
          label="Two hole cards and the board"
          value={text}
          placeholder="Kh9d on 9sThJdQc3s"
          onInput={(cards) => {
            setLink({ cards }, "typing");
            setChosen(undefined);
          }}
          suffix={
            <button type="button" class="button" onClick={clear}>
              Clear
            </button>
          }
          {...messages}
        />
        <div class="hand-on-board">
          {group("Hole cards", HOLE)}
          {group("Board", BOARD)}
        </div>
        {children}
      </div>
      <Sheet title={slotName(active)} open={chosen !== undefined} onClose={() => setChosen(undefined)}>
        <CardPicker used={Object.fromEntries(used)} onPick={pick} />
      </Sheet>
    </div>
  );
}

/** Text that the picker wrote is cut up here, so that quick taps wait for nothing. Any other is the engine's to read. */
function useSlots(text: string): Slots {
  const own = slotsOf(placesIn(text));
  const tidy = textOf(own) === text;
  const read = useEngine("learn.places", tidy ? null : { cards: text }).value;
  const last = useRef(slotsOf({ hole: "", board: "" }));
  if (tidy) last.current = own;
  else if (read) last.current = slotsOf(read);
  return last.current;
}

function placesIn(tidyText: string): HandPlaces {
  const [hole = "", board = ""] = tidyText.split("on");
  return { hole, board };
}

function slotsOf(places: HandPlaces): Slots {
  const [hole, board] = [splitCards(places.hole), splitCards(places.board)];
  return [...HOLE.map((_, index) => hole[index]), ...BOARD.map((_, index) => board[index])];
}

function textOf(slots: Slots): string {
  const [hole, board] = [HOLE, BOARD].map((places) => places.map((slot) => slots[slot]).join(""));
  return [hole, board && `on ${board}`].filter(Boolean).join(" ");
}

function slotName(slot: number): string {
  return HOLE.includes(slot) ? `Hole card ${slot + 1}` : `Board, card ${BOARD.indexOf(slot) + 1}`;
}
