import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardPicker } from "../../components/CardPicker";
import { Choice } from "../../components/Choice";
import { Sheet } from "../../components/Sheet";
import { RangeDraft } from "../../ranges/draft";
import { RangeEditor } from "../../ranges/RangeEditor";
import { placeName, textAt } from "./parts";
import { holders, randomCard, type Slot } from "./slots";
import type { Chooser } from "./useChooser";
import type { Draft } from "./useDraft";

const TOOLS = [
  { value: "cards", label: "Cards" },
  { value: "range", label: "Range" },
] as const;
const BOARD_SLOTS = ["flop, card 1", "flop, card 2", "flop, card 3", "turn", "river"];

interface ChooserSheetProps {
  draft: Draft;
  chooser: Chooser;
  /** What a view calls its seats, if not by their numbers. */
  seatNames?: readonly string[];
}

/** The card picker or the range grid, for the slot in focus. */
export function ChooserSheet({ draft, chooser, seatNames }: ChooserSheetProps) {
  const { slot, tool } = chooser;
  const { place } = slot;
  const name = (typeof place === "number" && seatNames?.[place]) || placeName(place);
  const body = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (chooser.calls === 0) return;
    // The sheet notes who opened it when it mounts, so the focus moves a moment later.
    queueMicrotask(() => body.current?.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus());
  }, [chooser.calls]);

  useLayoutEffect(() => {
    if (body.current?.closest(".rising")) {
      document.querySelector(".table [aria-current]")?.closest(".seat, .places")?.scrollIntoView({ block: "nearest" });
    }
  }, [place, tool, chooser.open]);

  return (
    <Sheet
      title={tool === "range" ? name : slotName(name, slot)}
      open={chooser.open}
      onClose={chooser.close}
      tools={
        typeof place === "number" && (
          <Choice label="Choose by" value={tool} options={TOOLS} onChange={chooser.setTool} />
        )
      }
    >
      <div ref={body} class="stack chooser">
        {tool === "range" && typeof place === "number" ? (
          <Range key={place} draft={draft} row={place} onEdit={() => chooser.setTool("range")} />
        ) : (
          <Picker draft={draft} chooser={chooser} />
        )}
      </div>
    </Sheet>
  );
}

function slotName(name: string, { place, index }: Slot): string {
  if (place === "board") return `Board: ${BOARD_SLOTS[index]}`;
  return place === "dead" ? name : `${name}, card ${index + 1}`;
}

function Picker({ draft, chooser }: { draft: Draft; chooser: Chooser }) {
  const { slot } = chooser;
  const pick = (card?: string) => card && chooser.advance(draft.put(slot, card));
  const held = draft.readings.get(slot.place)?.cards[slot.index];

  function leaveUnknown() {
    const after = new Map(draft.setPart(slot.place, "?"));
    // Picking moves past the seat, as it does past a range.
    chooser.advance(after.set(slot.place, { text: "?", kind: "range", cards: [] }));
  }

  return (
    <>
      <CardPicker used={holders(draft.readings)} onPick={pick} />
      <div class="row unbroken">
        <button type="button" class="button small" onClick={() => pick(randomCard(draft.readings))}>
          Random card
        </button>
        {typeof slot.place === "number" && (
          <button type="button" class="button small" onClick={leaveUnknown}>
            Any two
          </button>
        )}
        <button type="button" class="button small" aria-disabled={!held} onClick={() => held && draft.put(slot)}>
          Remove card
        </button>
      </div>
    </>
  );
}

function Range({ draft, row, onEdit }: { draft: Draft; row: number; onEdit: () => void }) {
  const latest = useRef({ draft, onEdit, text: "" });
  latest.current = { draft, onEdit, text: textAt(draft.parts, row) };
  const [range] = useState(
    () =>
      new RangeDraft({
        read: () => latest.current.text,
        write(text, how) {
          latest.current.text = text;
          latest.current.onEdit();
          latest.current.draft.setPart(row, text, how);
        },
      }),
  );
  return <RangeEditor deal={draft.text} row={row} draft={range} />;
}
