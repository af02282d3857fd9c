/** Cards as the engine writes them, such as "Ah", and what to call them. */

const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];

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
