/** The cells of the grid, and how full each one is. */

import type { Grid, GridStep } from "../engine/calls";
import { comboCount, roughly, counted as withNoun } from "../lib/format";

/** A class or a combo, and the weight that it is given. */
export type Mark = [name: string, weight: number];

/** Row by row: pairs on the diagonal, suited classes above it and offsuit ones below. */
export function classNames(ranks: string): string[] {
  return [...ranks].flatMap((one, row) =>
    [...ranks].map((other, column) =>
      row === column ? one + other : row < column ? `${one}${other}s` : `${other}${one}o`,
    ),
  );
}

/** How many cells the grid has in a row. */
export function sideOf(cells: readonly unknown[]): number {
  return Math.sqrt(cells.length);
}

interface Held {
  name: string;
  /** Why it cannot be held, if it cannot. */
  barred: "blocked" | "outside" | undefined;
}

export interface Combo extends Held {
  weight: number;
  /** The most weight that it can have. In a calling range, that is its weight in the player's whole range. */
  ceiling: number;
}

export interface Cell extends Held {
  combos: Combo[];
  /** The combos that stand for it: those that can be dealt or, with none, those that a known card blocks. */
  counted: Combo[];
  /** Their mean weight. */
  fill: number;
  /** The weight that they all have, unless they differ. */
  weight: number | undefined;
}

export const WHY_BARRED = { blocked: "ruled out by known cards", outside: "not in their range" };

/** The engine's last grid, with the marks that it has not drawn yet on top. */
export function cellsOf(
  grid: Pick<Grid, "classes" | "within"> | undefined,
  marks: readonly Mark[],
  ranks: string,
): Cell[] {
  const latest = new Map(marks.map(([name], index) => [name, index]));
  const marked = (...names: string[]) => marks[Math.max(...names.map((name) => latest.get(name) ?? -1))]?.[1];
  return classNames(ranks).map((name) => {
    const combos = (grid?.classes[name] ?? []).map(([combo, weight, blocked]): Combo => {
      const ceiling = grid?.within ? (grid.within.ceilings[combo] ?? 0) : 1;
      const barred = ceiling === 0 ? "outside" : blocked ? "blocked" : undefined;
      return { name: combo, barred, ceiling, weight: Math.min(marked(name, combo) ?? weight, ceiling) };
    });
    // Until the engine has answered for this game's deck, a cell stands for itself.
    const members = combos.length > 0 ? combos : [{ name, barred: undefined, ceiling: 1, weight: marked(name) ?? 0 }];
    const barredBy = (cause: Held["barred"]) => members.filter((combo) => combo.barred === cause);
    const counted = [barredBy(undefined), barredBy("blocked")].find((some) => some.length > 0) ?? members;
    const weights = counted.map((combo) => combo.weight);
    const weight = weights.every((other) => other === weights[0]) ? weights[0] : undefined;
    const fill = weight ?? weights.reduce((sum, other) => sum + other) / weights.length;
    return { name, barred: counted[0]?.barred, combos, counted, fill, weight };
  });
}

function reweighed(classes: Grid["classes"], weigh: (combo: string) => number): Grid["classes"] {
  const again = (combos: Grid["classes"][string]): Grid["classes"][string] =>
    combos.map(([combo, , blocked]) => [combo, weigh(combo), blocked]);
  return Object.fromEntries(Object.entries(classes).map(([name, combos]) => [name, again(combos)]));
}

/** A cell is as full as the street's filter leaves it, or as `only` some combos made it before the filter. */
export function keptCells({ classes }: Grid, { before, after }: GridStep, ranks: string, only?: string[]): Cell[] {
  const inRow = new Set(only);
  const weigh = (combo: string) => (only ? inRow.has(combo) && before[combo] : after[combo]) || 0;
  return cellsOf({ classes: reweighed(classes, weigh), within: null }, [], ranks).map((cell) =>
    cell.combos.some(({ name }) => before[name]) ? cell : { ...cell, barred: "outside" },
  );
}

/** The filter's own weights, on the combos that it has to choose from. */
export function filterCells(grid: Grid, { before, after }: GridStep, ranks: string, marks: readonly Mark[]): Cell[] {
  const classes = reweighed(
    grid.classes,
    (combo) => Math.round((1e6 * (after[combo] ?? 0)) / (before[combo] ?? 1)) / 1e6,
  );
  const ceilings = Object.fromEntries(Object.keys(before).map((combo) => [combo, 1]));
  return cellsOf({ classes, within: { weight: grid.weight, ceilings } }, marks, ranks);
}

/** The weight that a touch of the brush gives: none, where it would add nothing. */
export function weightAfter(combos: readonly Combo[], brush: number): number {
  const painted = combos.every(({ weight, ceiling }) => weight > 0 && weight === Math.min(brush, ceiling));
  return painted ? 0 : brush;
}

/** How much of a cell is in the range, in words. */
export function describe({ counted, fill, weight, barred }: Cell): string {
  if (barred) return WHY_BARRED[barred];
  if (weight === 0) return "not in the range";
  if (weight !== undefined) return weight === 1 ? "in the range" : `weight ${roughly(weight)}%`;
  const held = counted.filter((combo) => combo.weight > 0);
  const whole = held.every((combo) => combo.weight === 1);
  return `${held.length} of ${counted.length} combos${whole ? "" : `, mean weight ${roughly(fill)}%`}`;
}

/** What is left of a hand among the `keptCells`, in words. */
export function describeKept({ combos }: Cell, { before }: GridStep, ofOneRow: boolean): string {
  const live = combos.filter(({ barred }) => !barred);
  const came = live.reduce((sum, { name }) => sum + (before[name] ?? 0), 0);
  const left = live.reduce((sum, { weight }) => sum + weight, 0);
  if (!came) return "no combo comes to this street";
  if (ofOneRow && !left) return "not in this row";
  return ofOneRow || left === came ? withNoun(left, "combo", 1) : keptOf(left, came);
}

export function keptOf(kept: number, came: number): string {
  return `${comboCount(kept)} of ${withNoun(came, "combo", 1)} kept`;
}
