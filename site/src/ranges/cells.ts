/** The 169 cells of the grid, and how full each one is. */

import type { Grid } from "../engine/calls";

type ComboState = [text: string, weight: number, blocked: boolean];
/** A class or a combo, and the weight that it is given. */
export type Mark = [name: string, weight: number];

const RANKS = [..."AKQJT98765432"];
export const SIDE = RANKS.length;

/** Row by row: pairs on the diagonal, suited classes above it and offsuit ones below. */
export const CLASS_NAMES = RANKS.flatMap((one, row) =>
  RANKS.map((other, column) => (row === column ? one + other : row < column ? `${one}${other}s` : `${other}${one}o`)),
);

export interface Cell {
  name: string;
  combos: ComboState[];
  /** The mean weight of its combos that can be dealt. */
  fill: number;
  /** The weight that they all have, unless they differ. */
  weight: number | undefined;
  /** Known cards rule out every combo. */
  blocked: boolean;
}

/** The engine's last grid, with the marks that it has not drawn yet on top. */
export function cellsOf(grid: Grid | undefined, marks: readonly Mark[]): Cell[] {
  const latest = new Map(marks.map(([name], index) => [name, index]));
  const marked = (...names: string[]) => marks[Math.max(...names.map((name) => latest.get(name) ?? -1))]?.[1];
  return CLASS_NAMES.map((name) => {
    const combos = (grid?.classes[name] ?? []).map(
      ([text, weight, blocked]): ComboState => [text, marked(name, text) ?? weight, blocked],
    );
    const live = combos.filter(([, , blocked]) => !blocked);
    const weights = grid ? (live.length > 0 ? live : combos).map(([, weight]) => weight) : [marked(name) ?? 0];
    const weight = weights.every((other) => other === weights[0]) ? weights[0] : undefined;
    const fill = weight ?? weights.reduce((sum, other) => sum + other) / weights.length;
    return { name, combos, fill, weight, blocked: grid !== undefined && live.length === 0 };
  });
}

/** A share as a whole percentage, which is 0 or 100 only when that is exactly so. */
export function roughly(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return "<1";
  return rounded === 100 && share < 1 ? ">99" : String(rounded);
}

/** How much of a cell is in the range, in words. */
export function describe({ combos, fill, weight, blocked }: Cell): string {
  if (blocked) return "ruled out by known cards";
  if (weight === 0) return "not in the range";
  if (weight !== undefined) return weight === 1 ? "in the range" : `weight ${roughly(weight)}%`;
  const live = combos.filter(([, , isBlocked]) => !isBlocked);
  const held = live.filter(([, comboWeight]) => comboWeight > 0);
  const whole = held.every(([, comboWeight]) => comboWeight === 1);
  return `${held.length} of ${live.length} combos${whole ? "" : `, mean weight ${roughly(fill)}%`}`;
}
