/** Cards as the engine writes them, such as "Ah", and what to call them. */

const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];

/** 20 units square. Drawn, not typed: some phones turn the suit characters into emoji, which take no colour. */
export const SUIT_PATHS: Record<string, string> = {
  s: "M10 0C8 3.6 1 7.2 1 12a4.3 4.3 0 0 0 7.8 2.5C8.7 17 8 18.8 6.5 20h7c-1.5-1.2-2.2-3-2.3-5.5A4.3 4.3 0 0 0 19 12C19 7.2 12 3.6 10 0Z",
  h: "M10 19.5C7.5 15 .5 11.5.5 6.2A4.9 4.9 0 0 1 10 4.6a4.9 4.9 0 0 1 9.5 1.6c0 5.3-7 8.8-9.5 13.3Z",
  d: "M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10Z",
  c: "M7 8.2a4.5 4.5 0 1 1 6 0 4.5 4.5 0 1 1-1.8 6c.1 2.8.8 4.6 2.3 5.8h-7c1.5-1.2 2.2-3 2.3-5.8A4.5 4.5 0 1 1 7 8.2Z",
};

/** The cards of these ranks, suit by suit: the order of the card grid. */
export function deckOf(ranks: string): string[] {
  return SUITS.flatMap((suit) => [...ranks].map((rank) => rank + suit));
}

const RANK_NAMES = "ace king queen jack ten nine eight seven six five four three two".split(" ");
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];

/** As in "ace of hearts". */
export function cardName(card: string): string {
  return `${RANK_NAMES[RANKS.indexOf(card.charAt(0))]} of ${SUIT_NAMES[SUITS.indexOf(card.charAt(1))]}`;
}

/** The cards in tidy text from the engine, such as "AhKh". What people type is for the engine to read. */
export function splitCards(text: string): string[] {
  return text.match(/[2-9TJQKA][shdc]/g) ?? [];
}
