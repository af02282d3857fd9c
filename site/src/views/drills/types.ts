/** What runout/web/drills.py answers. Cards are tidy text. */

export type Drill = "five" | "name" | "winner";

export interface Question {
  drill: Drill;
  /** The question as its link holds it. */
  cards: string;
  hands: [string, ...string[]];
  board: string;
  /** Empty when the answer is five cards. */
  choices: string[];
  /** The same cards for the calculator. */
  deal: string;
}

export interface Verdict {
  right: boolean;
  rightChoice: string | null;
  why: string;
  lesson: string | null;
  /** Seats from 0, in the drill that has several. */
  winners: number[];
  /** The five to mark, for each hand. */
  fives: { name: string; cards: string }[];
  /** Five cards that were chosen wrongly, laid out like the best five. */
  mistaken: string;
}
