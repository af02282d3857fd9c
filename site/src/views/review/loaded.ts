/** The listings of several drops and of the field, as one. */

import type { ListedHand, Listing } from "../../engine/calls";

/** As within one listing, the first of a hand's copies is kept, unless only a later one was saved by the hero. */
export function merge(given: readonly (Listing | undefined)[]): Listing {
  const listings = given.filter((listing) => listing !== undefined);
  const hands = new Map<string, ListedHand>();
  const bad = new Map<string, Listing["bad"][number]>();
  let [copies, unlisted] = [0, 0];
  for (const listing of listings) {
    copies += listing.copies;
    unlisted += listing.bad_count - listing.bad.length;
    for (const hand of listing.hands) {
      const kept = hands.get(hand.identity);
      if (kept) copies += 1;
      if (!kept || (kept.hero === null && hand.hero !== null)) hands.set(hand.identity, hand);
    }
    for (const hand of listing.bad) bad.set(JSON.stringify(hand), hand);
  }
  const positions = listings[0]?.positions ?? [];
  return { hands: [...hands.values()], bad: [...bad.values()], bad_count: bad.size + unlisted, copies, positions };
}
