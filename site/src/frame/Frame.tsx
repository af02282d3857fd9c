/** The layout of the views that put a question: Calculator, Ranges, Spot check and Tournament. */

import "./frame.css";
import type { ComponentChildren } from "preact";
import { Page, type PageProps } from "../components/Page";
import { isEmbedded } from "../link";

interface FrameProps extends Pick<PageProps, "title" | "state" | "holdHeight" | "class" | "beside"> {
  lesson?: ComponentChildren;
  /** The deal and the amounts. */
  question: ComponentChildren;
  /** A `Verdict`. On a phone it stays in sight for as long as the question is. */
  verdict: ComponentChildren;
  /** The sheet that edits a part of the question. */
  chooser?: ComponentChildren;
  /** The figures or the grid. */
  answer?: ComponentChildren;
  /** The details, over the whole width. An embed has none. */
  children?: ComponentChildren;
}

export function Frame({ lesson, question, verdict, chooser, answer, children, beside, ...page }: FrameProps) {
  const whole = !isEmbedded();
  return (
    <Page {...page} beside={whole && beside}>
      {lesson}
      <div class="frame">
        <div class="stack asked">{question}</div>
        <section class="stack answer" aria-label="Answer">
          {verdict}
          {whole && chooser}
          {answer}
        </section>
      </div>
      {whole && children}
    </Page>
  );
}

const SECOND_CLICK_MS = 700;
const SAME_SPOT_PX = 16;
let lastClick: MouseEvent | undefined;
addEventListener("click", (event) => (lastClick = event), true);

/**
 * For a step that is taken far from the question: goes back to the question and its answer. Whatever comes under the
 * pointer then must not take the second half of a double click.
 */
export function showResult(): void {
  const first = lastClick;
  const guard = (event: MouseEvent) => {
    if (!first?.detail || Math.hypot(event.x - first.x, event.y - first.y) > SAME_SPOT_PX) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(type, guard, { capture: true, signal: AbortSignal.timeout(SECOND_CLICK_MS) });
  }
  scrollTo(0, 0);
  document.querySelector<HTMLElement>(".ruling")?.focus({ preventScroll: true });
}

// A phone's keyboard lies over the page's foot, where the verdict would be.
visualViewport?.addEventListener("resize", measureKeyboard);
visualViewport?.addEventListener("scroll", measureKeyboard);

function measureKeyboard(this: VisualViewport): void {
  const covered = this.scale === 1 ? Math.max(0, innerHeight - this.height - this.offsetTop) : 0;
  document.documentElement.style.setProperty("--keyboard-height", `${Math.round(covered)}px`);
}
