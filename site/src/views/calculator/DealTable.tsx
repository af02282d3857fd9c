/** The board, the seats with their figures, and the buttons that change them. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Bar } from "../../components/Bar";
import { Field, faultProps } from "../../components/Field";
import { Icon } from "../../components/Icon";
import type { DealEditor } from "../../deal/editor";
import { NameField } from "../../deal/NameField";
import { type Editing, GameChoice, notOneHand, PlaceField, PlaceMessage, Places, SeatCards } from "../../deal/Places";
import { holding, placesOf, type Seat, withCell, withChips, withoutSeat, withSeats } from "../../deal/table";
import type { Answer } from "../../engine/calls";
import { percent } from "../../lib/format";
import { isWide } from "../../lib/width";
import type { Amounts } from "./useAmounts";

interface DealTableProps {
  editing: Editing;
  amounts: Amounts;
  answer: Answer | undefined;
  /** The figures are for earlier input. */
  stale: boolean;
}

export function DealTable(props: DealTableProps) {
  const { editor } = props.editing;
  const { table, chooser } = editor;

  function addSeat() {
    editor.whenRead([], () => {
      const rows = editor.table.seats.length;
      if (rows >= editor.table.game.most_seats) return;
      editor.step(withSeats(editor.table, rows + 1));
      const added = editor.table.seats[rows]?.id;
      if (added === undefined) return;
      chooser.follow(added);
      // On a phone the keyboard would rise, though the hand may well be picked.
      if (isWide()) editor.focusOn(added);
    });
  }

  function clearAll() {
    editor.whenRead(placesOf(editor.table), () => editor.clear());
    chooser.reset();
  }

  return (
    <section class="table" aria-label="The deal" inert={editor.blank}>
      <GameChoice editor={editor} />
      <Places editing={props.editing} />
      <ol class={table.game.patterns ? "seats long-hands" : "seats"}>
        {table.seats.map((seat, row) => (
          <SeatRow key={seat.id} seat={seat} row={row} {...props} />
        ))}
      </ol>
      <div class="table-tools">
        <button
          type="button"
          class="button small quiet"
          aria-disabled={table.seats.length >= table.game.most_seats}
          onClick={addSeat}
        >
          <Icon name="plus" />
          Add seat
        </button>
        <button
          type="button"
          class="button small quiet"
          aria-disabled={!chooser.dealersSlot}
          onClick={() => chooser.dealRandom()}
        >
          Deal a card
        </button>
        <button
          type="button"
          class="button small quiet"
          aria-pressed={table.sidePots}
          onClick={() => editor.edit((now) => ({ ...now, sidePots: !now.sidePots }))}
        >
          Side pots
        </button>
        <button type="button" class="button small quiet" onClick={clearAll}>
          Clear all
        </button>
      </div>
    </section>
  );
}

function SeatRow({ editing, amounts, answer, stale, seat, row }: DealTableProps & { seat: Seat; row: number }) {
  const { editor } = editing;
  const empty = seat.reading.kind === "empty" && !editor.blank;
  const player = seat.reading.kind === "unread" && !stale ? undefined : answer?.players.find((it) => it.row === row);
  const estimate = player && answer?.estimate;
  const refusal = amounts.refusals.find((each) => each.row === row && !each.unfinished);
  const split = editor.table.game.low_half;
  const shown = (name: string, share: number | undefined) =>
    share === undefined ? <span class="muted">–</span> : <span data-testid={name}>{percent(share)}</span>;
  const figure = (name: "equity" | "win" | "tie") => shown(name, player?.[name]);
  const half = (name: "high" | "low") => shown(name, player?.halves?.[name]);
  const dim = stale ? " stale" : "";
  const [naming, setNaming] = useState(false);
  const item = useRef<HTMLLIElement>(null);

  function named() {
    item.current?.querySelector<HTMLElement>(".seat-menu > button")?.focus({ preventScroll: true });
    setNaming(false);
  }

  return (
    <li ref={item} class="seat" data-keep-in-sight>
      <span class="seat-number" aria-hidden="true">
        {row + 1}
      </span>
      <SeatCards editing={editing} seat={seat} />
      <PlaceField editing={editing} place={seat.id} placeholder="Hand or range" />
      <p class={`seat-equity${dim}${estimate ? " estimate" : ""}`}>
        <span class="visually-hidden">{estimate ? "Estimated equity " : "Equity "}</span>
        {figure("equity")}
      </p>
      <p class={`holding${dim}`}>
        {empty ? "Empty seat" : [notOneHand(seat, editor.table.game), player?.holding].filter(Boolean).join(". ")}
      </p>
      <div class={`seat-shares${split ? " split" : ""}${dim}`}>
        <Bar value={player?.equity ?? 0} part={player && player.equity - player.win} />
        <span>
          {split ? "Scoop" : "Win"} {figure("win")}
        </span>{" "}
        <span>
          {split ? "Part" : "Tie"} {figure("tie")}
        </span>
        {split && (
          <>
            {" "}
            <span>High {half("high")}</span> <span>Low {half("low")}</span>
          </>
        )}
      </div>
      <SeatMenu editor={editor} id={seat.id} row={row} onName={() => setNaming(true)} />
      <PlaceMessage fault={editing.fault} places={[seat.id]} />
      {naming && <NameField editor={editor} id={seat.id} onDone={named} />}
      {editor.table.sidePots && (
        <Field
          class="seat-chips"
          label={`Chips in, seat ${row + 1}`}
          inputMode="decimal"
          {...faultProps(refusal)}
          value={seat.chips}
          readOnly={!editor.current}
          onInput={(chips) => editor.typeAmount((table) => withChips(table, seat.id, chips))}
          onFocus={() => editor.chooser.close()}
        />
      )}
    </li>
  );
}

/** What can be done to a whole seat. */
function SeatMenu({ editor, id, row, onName }: { editor: DealEditor; id: number; row: number; onName: () => void }) {
  const { chooser } = editor;
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    menu.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    const leave = (event: Event) => menu.current?.contains(event.target as Node) || setOpen(false);
    const listening = new AbortController();
    addEventListener("pointerdown", leave, listening);
    addEventListener("focusin", leave, listening);
    addEventListener("keydown", (event) => event.key === "Escape" && close(), listening);
    return () => listening.abort();
  }, [open]);

  function close() {
    setOpen(false);
    toggle.current?.focus();
  }

  function leaveTable(leave: () => void) {
    // The row goes with its button, so the focus moves to a neighbour's.
    const seat = menu.current?.closest("li");
    const neighbour = seat?.nextElementSibling ?? seat?.previousElementSibling;
    neighbour?.querySelector<HTMLElement>(".seat-menu > button")?.focus({ preventScroll: true });
    leave();
    chooser.reset();
  }

  const actions = {
    "Choose a range": () => chooser.call({ place: id, index: 0 }, "range"),
    [editor.table.seats[row]?.reading.name ? "Rename" : "Name"]: onName,
    Clear() {
      editor.edit((table) => withCell(table, id, holding([])));
      chooser.reset();
    },
    Fold: () => leaveTable(() => editor.fold(id)),
    Remove: () => leaveTable(() => editor.edit((table) => withoutSeat(table, id))),
  };

  return (
    <div class="seat-menu" ref={menu}>
      <button
        ref={toggle}
        type="button"
        class="button quiet"
        aria-label={`Actions for seat ${row + 1}`}
        aria-expanded={open}
        onClick={() => {
          chooser.close();
          setOpen(!open);
        }}
      >
        <Icon name="more" />
      </button>
      {open && (
        <div class="seat-actions">
          {Object.entries(actions).map(([name, action]) => (
            <button
              key={name}
              type="button"
              class="button quiet"
              onClick={() => {
                close();
                action();
              }}
            >
              {name}
              {name === "Fold" && <span class="muted small">cards go dead</span>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
