import "./Disclosure.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { linkParams } from "../link";

interface DisclosureProps {
  title: string;
  /** How it starts. Once the user has opened or closed it, it stays so, also after a visit to another view. */
  open?: boolean;
  children?: ComponentChildren;
}

const chosen = signal<Readonly<Record<string, boolean>>>({});

const keyOf = (title: string) => `${linkParams().view}: ${title}`;

export function isDisclosed(title: string, atFirst: boolean): boolean {
  return chosen.value[keyOf(title)] ?? atFirst;
}

/** A titled panel that folds away. Its content stays in the page. */
export function Disclosure({ title, open: atFirst = false, children }: DisclosureProps) {
  const open = isDisclosed(title, atFirst);
  function toggled({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
    if (currentTarget.open !== open) chosen.value = { ...chosen.value, [keyOf(title)]: !open };
  }
  return (
    <details class="box disclosure" open={open} onToggle={toggled}>
      <summary class="line spread chevron">
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
