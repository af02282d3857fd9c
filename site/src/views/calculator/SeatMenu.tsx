import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../components/Icon";
import type { Editing } from "./Places";

/** What can be done to a whole seat. */
export function SeatMenu({ editing: { draft, chooser }, row }: { editing: Editing; row: number }) {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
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

  function leaving(action: (row: number) => void) {
    // The last row goes with its button, so the focus moves up.
    const seat = menu.current?.closest("li");
    if (!seat?.nextElementSibling)
      seat?.previousElementSibling?.querySelector<HTMLElement>(".seat-menu > button")?.focus();
    action(row);
    chooser.reset();
  }

  const actions = {
    "Choose a range": () => chooser.call({ place: row, index: 0 }, "range"),
    Clear() {
      draft.setPart(row, "");
      chooser.reset();
    },
    Fold: () => leaving(draft.fold),
    Remove: () => leaving(draft.removeSeat),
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
