import "./Sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWide } from "../lib/width";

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

  // New content comes with a new title, and its owner scrolls the page at once, before the observer has heard of it.
  useLayoutEffect(() => void makeRoom(), [title]);

  useLayoutEffect(() => {
    const element = sheet.current;
    if (!element) return;
    const opener = document.activeElement as HTMLElement | null;
    const observer = new ResizeObserver(() => requestAnimationFrame(makeRoom));
    observer.observe(element);
    document.documentElement.toggleAttribute("data-sheet", rises);
    if (rises) opener?.scrollIntoView({ block: "nearest" });
    element.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      root.removeProperty("--sheet-height");
      document.documentElement.removeAttribute("data-sheet");
      const focused = document.activeElement;
      if (element.contains(focused) || focused === document.body) opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      ref={sheet}
      class={rises ? `sheet rising${tall ? " tall" : ""}` : "sheet panel"}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        {tools}
        <button type="button" class="button small primary" onClick={onClose}>
          Done
        </button>
      </div>
      <div class="sheet-body stack">{children}</div>
    </div>
  );
}
