/** A browser takes a field behind the pinned verdict to be in sight. A phone's keyboard moves the verdict, too. */

addEventListener("focusin", () => requestAnimationFrame(uncover));
visualViewport?.addEventListener("resize", () => requestAnimationFrame(uncover));

function uncover(): void {
  const [focused, verdict] = [".asked :focus-visible", ".ruling"].map((it) => document.querySelector(it));
  if (!focused || !verdict || getComputedStyle(verdict).position !== "sticky") return;
  const covered = focused.getBoundingClientRect().bottom + 12 - verdict.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, covered);
}
