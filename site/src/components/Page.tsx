import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { isEmbedded } from "../link";

export type PageState = "loading" | "working" | "incomplete" | "done" | "error";

/** True while the shell is still reading the link, so that no view has its final input. */
export const LinkPending = createContext(false);

export interface PageProps {
  title: string;
  /** For the input now shown. */
  state: PageState;
  /** Drawn on the title's line. */
  beside?: ComponentChildren;
  /** Keeps the page as tall as it was, while parts of it are away for a moment, so that it does not scroll. */
  holdHeight?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** What every view has: its title, and its state. */
export function Page({ title, state, beside, holdHeight, class: name = "", children }: PageProps) {
  const pending = useContext(LinkPending) && state !== "loading";
  const main = useRef<HTMLElement>(null);
  const held = useRef<number | undefined>(undefined);
  // Measured while drawing, when the parts are still there.
  held.current = holdHeight ? (held.current ?? main.current?.offsetHeight ?? 0) : undefined;
  return (
    <main
      ref={main}
      style={{ minHeight: held.current && `${held.current}px` }}
      class={`stack page ${name}`}
      data-state={pending ? "working" : state}
      tabIndex={-1}
    >
      <div class={isEmbedded() ? "visually-hidden" : "row page-title"}>
        <h1>{title}</h1>
        {beside}
      </div>
      {children}
    </main>
  );
}
