/** What runout/web/learn.py answers about outs. */

import type { Frequency } from "../learn/frequency";

export interface Chance {
  exact: number;
  rule: number;
  /** A share of the pot, or null when any bet can be called. */
  largestBet: number | null;
}

export interface Draw {
  outs: number;
  unseen: number;
  nextCard: Chance;
  byRiver: Chance;
}

export interface CommonDraw extends Draw {
  name: string;
  deal: string;
  hands: [string, string];
  board: string;
}

export interface Fate extends Frequency {
  hit: boolean;
  outcome: "win" | "tie" | "lose";
  runOut: string;
  deal: string;
}

export interface Lesson {
  deal: string;
  hands: [string, string];
  board: string;
  outCards: string[];
  /** The draw as its holder sees it, and with the other hand face up. */
  blind: Draw;
  faceUp: Draw;
  runOuts: number;
  hits: number;
  wins: number;
  equity: number;
  fates: Fate[];
}
