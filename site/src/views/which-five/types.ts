/** What runout/web/learn.py answers about a hand. Cards are tidy text. */

export interface Places {
  hole: string;
  board: string;
}

export interface Hand extends Places {
  cards: string;
  /** The hand against any two cards, for the calculator. */
  deal: string;
  name: string;
  /** Every best five. The first uses the fewest hole cards. */
  fives: [string, ...string[]];
  why: string;
  lesson: string | null;
  notes: string[];
}

export interface Example extends Hand {
  title: string;
}
