import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import type { DealEditor } from "./editor";
import { holding, withCell, withoutSeat } from "./table";

interface SeatMenuProps {
  editor: DealEditor;
  id: number;
  row: number;
  onName: () => void;
}

/** What can be done to a whole seat. */
export function SeatMenu({ editor, id, row, onName }: SeatMenuProps) {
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
          chooser.makeWay();
          setOpen(!open);
        }}
      >
        <Icon name="more" />
      </button>
      {open && (
        <div class="box seat-actions">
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
