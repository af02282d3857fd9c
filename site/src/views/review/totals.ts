/** The sums of the results that the engine gave for each hand. They are taken here, so that they follow a filter at once. */

import type { ListedHand, ListedPlayer } from "../../engine/calls";
import { commonUnit, expected, type Row } from "./selection";

export interface Played {
  hand: ListedHand;
  hero: ListedPlayer;
}

/** Running totals, from 0 before the first hand. `unit` is undefined where they count big blinds. */
export interface Winnings {
  unit: string | undefined;
  played: Played[];
  net: number[];
  expected: number[];
  showdown: number[];
  nonShowdown: number[];
}

export interface Rates {
  hands: number;
  /** Those with a big blind, and the hero's big blinds for every 100 of them. */
  rated: number;
  net: number;
  expected: number;
  /** Those in which the hero had a turn before the flop, and how many they put money in and raised in. */
  turns: number;
  entered: number;
  raised: number;
}

export interface PlayerTotal {
  name: string;
  hands: number;
  net: number;
  expected: number;
}

export function withHero(rows: readonly Row[]): Played[] {
  return rows.filter((row): row is Played => row.hero !== undefined);
}

/** Amounts in several units are never added, so they count big blinds, and a hand with none is left out. */
export function winningsOf(all: readonly Played[]): Winnings {
  const unit = commonUnit(all);
  const played = all.filter(({ hand }) => unit !== undefined || hand.big_blind > 0);
  function running(amount: (hero: ListedPlayer) => number): number[] {
    let total = 0;
    const steps = played.map(({ hand, hero }) => {
      total += amount(hero) / (unit === undefined ? hand.big_blind : 1);
      return total;
    });
    return [0, ...steps];
  }
  return {
    unit,
    played,
    net: running((hero) => hero.net),
    expected: running(expected),
    showdown: running((hero) => (hero.ending === "fold" ? 0 : hero.net)),
    nonShowdown: running((hero) => (hero.ending === "fold" ? hero.net : 0)),
  };
}

export function ratesOf(played: readonly Played[]): Rates {
  const rated = played.filter(({ hand }) => hand.big_blind > 0);
  const per100 = (amount: (hero: ListedPlayer) => number) =>
    (100 * sum(rated, ({ hand, hero }) => amount(hero) / hand.big_blind)) / rated.length;
  const chose = (...choices: ListedPlayer["preflop"][]) =>
    played.filter(({ hero }) => choices.includes(hero.preflop)).length;
  return {
    hands: played.length,
    rated: rated.length,
    net: per100((hero) => hero.net),
    expected: per100(expected),
    turns: played.length - chose(null),
    entered: chose("call", "raise"),
    raised: chose("raise"),
  };
}

/** The rows must be of one unit. Those with most hands come first. */
export function playersOf(rows: readonly Row[]): PlayerTotal[] {
  const totals = new Map<string, PlayerTotal>();
  for (const { hand } of rows) {
    for (const player of hand.players) {
      const { name } = player;
      const total = totals.get(name) ?? { name, hands: 0, net: 0, expected: 0 };
      if (total.hands === 0) totals.set(name, total);
      total.hands += 1;
      total.net += player.net;
      total.expected += expected(player);
    }
  }
  return [...totals.values()].sort((one, other) => other.hands - one.hands);
}

/** The largest group first. */
export function grouped<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups].sort(([, one], [, other]) => other.length - one.length);
}

export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}
