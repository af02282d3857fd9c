/** Keeps the pinned verdict above a phone's keyboard, and the field in focus above the verdict. */

visualViewport?.addEventListener("resize", measureKeyboard);
visualViewport?.addEventListener("scroll", measureKeyboard);
visualViewport?.addEventListener("resize", () => requestAnimationFrame(uncover));
addEventListener("focusin", () => requestAnimationFrame(uncover));

function measureKeyboard(this: VisualViewport): void {
  const covered = this.scale === 1 ? Math.max(0, innerHeight - this.height - this.offsetTop) : 0;
  document.documentElement.style.setProperty("--keyboard-height", `${Math.round(covered)}px`);
}

/** A browser takes a field behind the verdict to be in sight. */
function uncover(): void {
  const [focused, verdict] = [".asked :focus-visible", ".ruling"].map((it) => document.querySelector(it));
  if (!focused || !verdict || getComputedStyle(verdict).position !== "sticky") return;
  const covered = focused.getBoundingClientRect().bottom + 12 - verdict.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, covered);
}
