/** What runout/web/spot.py answers. */

import type { Refusal } from "../../engine";

export type Action = "fold" | "check" | "call" | "bet" | "raise";

export interface SpotAnswer {
  method: "exact" | "simulated";
  notes: string[];
  call: number;
  equity: number;
  needed: number;
  pot_odds: string;
  ev: number;
  /** "any", or an amount. */
  largest_bet: string;
  best: Action | "too close to tell";
  /** A sentence that opens with `best` and a colon. */
  advice: string;
  choices: [action: Action, ev: number][];
  fold_share?: number;
  called_equity?: number | null;
  /** Says whether the equity is exact or simulated, and over what. */
  basis: string;
  assumption: string;
  working: { name: string; formula: string; figures: string; result: string }[];
  /** What a half-given raise still lacks. The call is weighed meanwhile. */
  raise_lacks: Refusal | null;
}
