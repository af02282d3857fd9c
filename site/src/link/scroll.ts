/** Scrolls back to where an entry of the history was left. The browser cannot: most of a view is drawn later. */

let target: number | undefined;
/** Where the page was, and how tall, after the last try. */
let left = { top: 0, height: 0 };

const growth = new ResizeObserver(tryAgain);

for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => restoreScroll(undefined), true);
addEventListener("scroll", yieldToUser);

/** Holds the page at this position while it grows, until the user takes over. `undefined` lets go. */
export function restoreScroll(top: number | undefined): void {
  target = top;
  growth.disconnect();
  left = { top: scrollY, height: Number.NaN };
  // An observer reports once at the start, after the new view is drawn and before it is painted.
  if (top !== undefined) growth.observe(document.body);
}

/** Where the page is, or is on its way to. */
export function scrollPosition(): number {
  // The event of a scroll comes up to a frame after it.
  yieldToUser();
  return target ?? scrollY;
}

function yieldToUser(): void {
  if (scrollY !== left.top && document.documentElement.scrollHeight === left.height) restoreScroll(undefined);
}

function tryAgain(): void {
  scrollTo({ top: target, behavior: "instant" });
  left = { top: scrollY, height: document.documentElement.scrollHeight };
  // The top stays where it is however the page grows.
  if (target === 0) restoreScroll(undefined);
}
