/** Shows the result of a step, and guards what then comes under the pointer. */

const SECOND_PRESS_MS = 700;
let lastPress: PointerEvent | undefined;
/** The press that took the last step, until the pointer has left its spot. */
let step: { press: PointerEvent; scrolled: boolean } | undefined;

function noteMove(event: PointerEvent): void {
  if (event.type === "pointerdown") lastPress = event;
  if (!step) return;
  const { press, scrolled } = step;
  const byMouse = press.pointerType === "mouse";
  const gone = Math.hypot(event.x - press.x, event.y - press.y) > (byMouse ? 6 : 16);
  // A mouse that rests has not chosen what the page has scrolled under it, however long ago that was.
  const late = !(byMouse && scrolled) && event.timeStamp - press.timeStamp > SECOND_PRESS_MS;
  if (gone || late) step = undefined;
}

function ignoreOnTheSpot(event: MouseEvent): void {
  if (!step || event.detail === 0) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of ["pointerdown", "pointermove"] as const) addEventListener(type, noteMove, true);
for (const type of ["mousedown", "click"] as const) addEventListener(type, ignoreOnTheSpot, true);
for (const type of ["keydown", "wheel", "popstate"]) addEventListener(type, () => (step = lastPress = undefined), true);

/**
 * For a step that may be taken far from the question: brings the question and its answer into sight. Whatever comes
 * under the pointer then must not take a second click.
 */
export function showResult(): void {
  const frame = document.querySelector(".frame");
  const scrolled = (frame?.getBoundingClientRect().top ?? 0) < 0;
  step = lastPress && { press: lastPress, scrolled };
  if (scrolled) scrollTo(0, 0);
  frame?.querySelector<HTMLElement>(".ruling")?.focus({ preventScroll: true });
}
