/** How a view tells Share what it has to offer. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Summary } from "./summary";

export interface Offer {
  /** Gives nothing until the answer is final. A view without it has no result to share or embed. */
  summary?: () => Summary | undefined;
  /** Whether the view draws a `Lesson`. */
  lesson?: boolean;
}

/** Only the open sheet reads this, so no summary is made while the user types. */
export const offer = signal<Offer>({});

export function useShare(offered: Offer): void {
  useLayoutEffect(() => {
    offer.value = offered;
    return () => {
      if (offer.peek() === offered) offer.value = {};
    };
  });
}
