/** What calculator.py, layout.py and ahead.py in runout/web answer. */

import type { Refusal } from "../../engine";

/** How the text of a seat, the board or the dead cards reads on its own. */
export interface Reading {
  text: string;
  /** `open` is a seat with one or both cards unknown. */
  kind: "cards" | "open" | "range" | "unread";
  cards: string[];
  /** For a range: a 1 or a 0 for each cell of the 13 x 13 grid. */
  shape?: string;
}

export interface Layout {
  seats: Reading[];
  board: Reading;
  dead: Reading;
}

export interface Player {
  /** Its row on the page, from 0. Empty seats have rows and no players. */
  row: number;
  hand: string;
  known: boolean;
  holding: string;
  wins: number;
  ties: number;
  split_share: number;
  win: number;
  tie: number;
  equity: number;
  standard_error: number;
}

export interface Working {
  held: number;
  board: number;
  dead: number;
  unseen: number;
  /** The cards that a run-out is drawn from, once every seat has two. */
  stub: number;
  to_come: number;
  run_outs: number;
  /** The ways to deal the hands. Not known in a simulation. */
  seatings: number | null;
  weighted: boolean;
  total: number;
}

export interface Showdown {
  why: string;
  hands: { name: string; five: string; wins: boolean }[];
}

export interface Pot {
  name: string;
  amount: string;
  /** Indexes of players. */
  seats: number[];
  equity: number[];
  award: { sentence: string; fives: string[] } | null;
}

export interface Chips {
  pots: Pot[];
  players: { stake: string; returned: string | null; expected: string }[];
}

export interface Answer {
  deal: string;
  method: "exact" | "simulated";
  /** A quick simulation, to show while the real answer is worked out. */
  estimate: boolean;
  /** Whether the real answer is, or will be, a simulation. */
  simulating: boolean;
  deals: number;
  seed: number | null;
  notes: string[];
  players: Player[];
  /** Best category first. A share of all deals for each player. */
  wins_with: { category: string; shares: number[] }[];
  working: Working;
  /** What an exact count is expected to take, if it is within the limit. */
  exact_seconds: number | null;
  showdown: Showdown | null;
  chips: Chips | null;
  /** Stakes that cannot be used leave the equities standing. */
  chips_refusal: Refusal | null;
}

export interface NextCards {
  deal: string;
  method: "exact" | "simulated";
  deals_each: number;
  cards: Record<string, number[] | undefined>;
  outs: { seat: number; wins: string[]; ties: string[] }[];
}

export interface Streets {
  deal: string;
  streets: { equity: number[]; exact: boolean }[];
}
