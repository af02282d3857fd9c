/** Cards as the engine writes them, such as "Ah", and what to call them. */

export const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];
/** Suit by suit, aces first: the order of a 4 x 13 grid. */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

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
