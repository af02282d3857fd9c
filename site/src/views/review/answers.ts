/** What runout/web/review.py answers. Amounts are in the hand's own unit. */

import type { Params } from "../../link";

export interface Entry {
  line: number;
  /** The hand's own text, which is sent back to review it. */
  text: string;
  time: string;
  unit: string;
  cards: string;
  board: string;
  pot: number;
  net: number | null;
  expected: number | null;
  showdown: boolean;
  all_in: boolean;
}

export interface BadHand {
  file: string;
  /** 0 for a whole file. */
  line: number;
  error: string;
}

export interface Winnings {
  unit: string;
  allIns: number;
  points: [hands: number, net: number, expected: number][];
}

export interface Listing {
  hands: Entry[];
  bad: BadHand[];
  badCount: number;
  winnings: Winnings[];
  names: string[];
  notes: string[];
}

export interface Seat {
  name: string;
  /** As in a deal: "AhKh", "Ah?" or "?". */
  cards: string;
}

export interface Player extends Seat {
  folded: boolean;
  stake: number;
  won: number;
  net: number;
  expected: number | null;
}

export interface Pot {
  name: string;
  amount: number;
  seats: number[];
  street: string | null;
  equity: number[] | null;
}

export interface Call {
  player: string;
  street: string;
  board: string;
  seats: Seat[];
  amount: number;
  pot: number;
  needed: number;
  equity: number;
  ev: number;
  exact: boolean;
  calculator: Params;
  spot: Params | null;
}

export interface Action {
  name: string;
  verb: "ante" | "post" | "fold" | "check" | "call" | "bet" | "raise" | "return";
  amount: number;
  allIn: boolean;
}

export interface Hand {
  site: string;
  number: string;
  time: string;
  unit: string;
  hero: string | null;
  deal: string | null;
  pot: number;
  rake: number;
  boards: string[];
  players: Player[];
  /** Those whom `streets` and `pots` are about. */
  seats: Seat[];
  streets: { name: string; equity: number[]; exact: boolean; deal: string }[];
  pots: Pot[];
  potsLink: Params | null;
  calls: Call[];
  /** The made hand of each seat's cards, on the first board. */
  made: Record<string, string>;
  betting: { street: string; actions: Action[] }[];
  notes: string[];
}
