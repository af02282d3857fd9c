import "./Sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWide } from "../lib/width";
import { SmallButton } from "./SmallButton";
import { pressing, useKeptFocus, wayBackTo } from "./steady";

interface SheetProps {
  title: string;
  open: boolean;
  onClose: () => void;
  /** Takes all the height that a rising sheet may, as a range grid needs. */
  tall?: boolean;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** A side panel where there is room. Elsewhere it rises from the bottom, and the page behind it stays in use. */
export function Sheet({ open, ...props }: SheetProps) {
  const rises = !isWide();
  return open ? <OpenSheet key={rises} {...props} rises={rises} /> : null;
}

function OpenSheet({ title, onClose, tall, tools, rises, children }: Omit<SheetProps, "open"> & { rises: boolean }) {
  const sheet = useRef<HTMLDivElement>(null);
  const root = document.documentElement.style;
  const makeRoom = () =>
    rises && sheet.current && root.setProperty("--sheet-height", `${sheet.current.offsetHeight}px`);

  const close = useRef(onClose);
  close.current = onClose;
  useKeptFocus(sheet);

  // New content comes with a new title, and its owner scrolls the page at once, before the observer has heard of it.
  useLayoutEffect(() => void makeRoom(), [title]);

  useLayoutEffect(() => {
    const element = sheet.current;
    if (!element) return;
    const opener = document.activeElement;
    const column = element.parentElement;
    let back = wayBackTo(opener);
    const listening = new AbortController();
    // Each call brings the focus from its caller, who loses it before the browser scrolls to where it goes.
    const entering = ({ target, relatedTarget }: FocusEvent) => {
      const from = target as Element;
      if (!element.contains(relatedTarget as Node) || from.closest(".sheet, dialog")) return;
      back = wayBackTo(from);
      if (!rises && column && !pressing.value) bringBeside(from, element, column);
    };
    const escaped = ({ key, target }: KeyboardEvent) =>
      key === "Escape" &&
      !(target as Element).closest("dialog, [aria-expanded=true], .seat-actions") &&
      close.current();
    addEventListener("focusout", entering, listening);
    addEventListener("keydown", escaped, listening);
    const observer = new ResizeObserver(() => requestAnimationFrame(makeRoom));
    observer.observe(element);
    document.documentElement.toggleAttribute("data-sheet", rises);
    if (rises) opener?.scrollIntoView({ block: "nearest" });
    element.focus({ preventScroll: true });
    return () => {
      listening.abort();
      observer.disconnect();
      column?.style.removeProperty("padding-top");
      root.removeProperty("--sheet-height");
      document.documentElement.removeAttribute("data-sheet");
      const focused = document.activeElement;
      if (element.contains(focused) || focused === document.body) back();
    };
  }, []);

  return (
    <div
      ref={sheet}
      class={rises ? `sheet rising${tall ? " tall" : ""}` : "sheet panel"}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
    >
      <div class="line sheet-head">
        <h2>{title}</h2>
        {tools}
        <SmallButton class="primary" onClick={onClose}>
          Done
        </SmallButton>
      </div>
      <div class="sheet-body stack">{children}</div>
    </div>
  );
}

/** A panel that is out of sight comes to its caller with its whole column, so that the page need not scroll. */
function bringBeside(caller: Element, panel: HTMLElement, column: HTMLElement): void {
  const box = (element: Element) => element.getBoundingClientRect();
  if (box(caller).right > box(panel).left || (box(panel).top >= 0 && box(panel).bottom <= innerHeight)) return;
  column.style.removeProperty("padding-top");
  if (box(panel).top >= 0) return;
  column.style.paddingTop = `${Math.max(-box(column).top, box(caller).bottom - box(panel).bottom)}px`;
}
