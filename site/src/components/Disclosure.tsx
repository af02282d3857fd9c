import "./Disclosure.css";
import type { ComponentChildren } from "preact";

interface DisclosureProps {
  title: string;
  open?: boolean;
  onToggle?: (open: boolean) => void;
  children?: ComponentChildren;
}

/** A titled panel that folds away. Its content stays in the page. */
export function Disclosure({ title, open, onToggle, children }: DisclosureProps) {
  return (
    <details class="disclosure" open={open} onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
