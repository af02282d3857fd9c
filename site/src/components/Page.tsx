import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";

export type PageState = "loading" | "working" | "incomplete" | "done" | "error";

/** True while the shell is still reading the link, so that no view has its final input. */
export const LinkPending = createContext(false);

interface PageProps {
  title: string;
  /** For the input now shown. */
  state: PageState;
  /** A sentence under the title. */
  lead?: ComponentChildren;
  /** For a view whose name in the navigation says enough. */
  hideTitle?: boolean;
  /** The full width of the site, in place of a column for reading. */
  wide?: boolean;
  /** Keeps the page as tall as it was, while parts of it are away for a moment, so that it does not scroll. */
  holdHeight?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** The frame of every view. */
export function Page({ title, state, lead, hideTitle, wide, holdHeight, class: name = "", children }: PageProps) {
  const pending = useContext(LinkPending) && state !== "loading";
  const main = useRef<HTMLElement>(null);
  const held = useRef<number | undefined>(undefined);
  // Measured while drawing, when the parts are still there.
  held.current = holdHeight ? (held.current ?? main.current?.offsetHeight ?? 0) : undefined;
  return (
    <main
      ref={main}
      style={{ minHeight: held.current && `${held.current}px` }}
      class={`page${wide ? " wide" : ""} ${name}`}
      data-state={pending ? "working" : state}
      tabIndex={-1}
    >
      <div class={hideTitle ? "visually-hidden" : "page-title"}>
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </div>
      {children}
    </main>
  );
}
