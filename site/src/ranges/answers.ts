/** What runout/web/ranges.py answers. */

export type ComboState = [text: string, weight: number, blocked: boolean];

export interface Grid {
  classes: Record<string, ComboState[]>;
  combos: number;
  /** The combos that use no known card, and their summed weight. */
  left: number;
  weight: number;
  /** Of all 1,326 combos, by weight. */
  share: number;
  board: string;
  notes: string[];
}

/** Equity by class and by combo. */
export type HeatMap = { kind: "map"; equity: number; hands: Record<string, number> };
export type Heat = HeatMap | { kind: "long"; seconds: number } | { kind: "multi-way" };

export interface StandingRow {
  name: string;
  label: string;
  combos: number;
  share: number;
}

export interface Standing {
  made: StandingRow[];
  draws: StandingRow[];
}

/** A class or a combo, and the weight that it is given. */
export type Mark = [name: string, weight: number];
