/** A link as a lesson: `note` is shown above any view of a deal, and `guess=1` hides its figures until a guess. */

import { linkParams } from "./index";

export const LONGEST_NOTE = 500;

/** The changes that end a lesson. `guessed` is the reader's guess, which takes the place of `guess`. */
export const NO_LESSON = { note: undefined, guess: undefined, guessed: undefined };

/** While this is true, no figure of the answer may be drawn or announced. */
export function figuresHidden(): boolean {
  return linkParams().guess === "1";
}
