/** What keeps the page steady under the user's hands, while its parts come and go. */

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** What came or went during a press would move the button from under it. */
export const pressing = signal(false);
for (const type of ["mousedown", "mouseup", "contextmenu", "dragend", "keydown", "input"]) {
  addEventListener(type, () => (pressing.value = type === "mousedown"), true);
}

/** From a key in a field until a paste, or until the field is left. */
export const keying = signal(false);
addEventListener("input", (event) => (keying.value = "inputType" in event && !isPaste(event as InputEvent)), true);
addEventListener("focusout", () => (keying.value = false), true);

/** A phone's keyboard pastes as if it typed several characters at once. */
export function isPaste({ inputType, data }: InputEvent): boolean {
  return inputType === "insertFromPaste" || (inputType === "insertText" && (data?.length ?? 0) > 1);
}

/** The value, but for a change that comes during a press, or while `waits` says so. It changes from `first`. */
export function useSteady<T>(value: T, waits?: () => boolean, first = value): T {
  const kept = useRef(first);
  if (value !== kept.current && !pressing.value && !waits?.()) kept.current = value;
  return kept.current;
}

/** Returns a way to give the focus back to an element or, once that has gone, to the nearest button that is left. */
export function wayBackTo(element: Element | null): () => void {
  const path: HTMLElement[] = [];
  for (let at = element; at instanceof HTMLElement; at = at.parentElement) path.push(at);
  return () => {
    const near = path.map((at) => at.isConnected && (at === element ? at : at.querySelector<HTMLElement>("button")));
    (near.find(Boolean) || undefined)?.focus({ preventScroll: true });
  };
}

/** Keeps the focus near a control that goes, if it was in this part when the part was drawn again. */
export function useKeptFocus(part: RefObject<HTMLElement | null>): void {
  const back = part.current?.contains(document.activeElement) && wayBackTo(document.activeElement);
  useLayoutEffect(() => {
    if (back && document.activeElement === document.body) back();
  });
}
