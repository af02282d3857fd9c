import { useRef, useState } from "preact/hooks";
import { NameField } from "../../deal/NameField";
import { type Editing, PlaceField, PlaceMessage, SeatCards } from "../../deal/Places";
import { counted, percent } from "../../lib/format";
import type { Side } from "./sides";

/** A seat's name, equity and text. */
export function SeatHead({ editing, side, stale }: { editing: Editing; side: Side; stale: boolean }) {
  const { id, name, seat, range, figures } = side;
  const [naming, setNaming] = useState(false);
  const rename = useRef<HTMLButtonElement>(null);
  function named() {
    rename.current?.focus();
    setNaming(false);
  }
  const shown = (figure: "equity" | "win" | "tie") =>
    figures && <span data-testid={figure}>{percent(figures[figure])}</span>;
  return (
    <div class="table study-seat" data-keep-in-sight>
      <SeatCards editing={editing} seat={seat} />
      <h2>
        <button ref={rename} type="button" title="Rename" aria-expanded={naming} onClick={() => setNaming(true)}>
          {name}
        </button>
      </h2>
      <p class={stale ? "study-equity stale" : "study-equity"}>
        <span class="visually-hidden">Equity </span>
        {shown("equity") ?? <span class="muted">–</span>}
      </p>
      <p class="muted study-counts">
        <span>{range?.range && counted(range.combos, "combo", 1)}</span>
        {figures && (
          <span>
            Win {shown("win")} · Tie {shown("tie")}
          </span>
        )}
      </p>
      {naming && <NameField editor={editing.editor} id={id} onDone={named} />}
      <PlaceField editing={editing} place={id} placeholder="A range, such as 15%" />
      <PlaceMessage fault={editing.fault} places={[id]} />
    </div>
  );
}
