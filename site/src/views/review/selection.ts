/** Which hands to look at, and in what order. The engine has given the facts, and the command chooses by the same. */

import type { ListedHand, ListedPlayer } from "../../engine/calls";

/** As a currency, it stands for the chips of every tournament. */
export const TOURNAMENTS = "tournaments";

export interface Filters {
  /** The player to follow, in place of each history's own hero. */
  hero?: string;
  position?: string;
  game?: string;
  currency?: string;
  against?: string;
  only?: "showdowns" | "all-ins";
}

export interface Row {
  hand: ListedHand;
  hero: ListedPlayer | undefined;
}

export interface Selected {
  /** All that pass the filters, in the order of play. */
  rows: Row[];
  /** The same, but for a player who was named, only their hands. */
  followed: Row[];
}

/** The least comes first, and a hand with none comes last. */
const AMOUNTS = {
  loss: ({ hero }: Row) => hero?.net,
  win: ({ hero }: Row) => hero && -hero.net,
  pot: ({ hand }: Row) => -hand.pot,
  luck: ({ hero }: Row) => hero && hero.net - expected(hero),
  "good-luck": ({ hero }: Row) => hero && expected(hero) - hero.net,
};

export type Sort = keyof typeof AMOUNTS | "time" | "newest";

export function rowsOf(hands: readonly ListedHand[], hero: string | undefined): Row[] {
  return hands.map((hand) => ({ hand, hero: hand.players.find((player) => player.name === (hero ?? hand.hero)) }));
}

/** Some sites export the newest hand first. Hands with no time count as the oldest, in the order given. */
export function inOrderOfPlay(hands: readonly ListedHand[]): readonly ListedHand[] {
  return [...hands].sort((one, other) => compare(one.time, other.time));
}

export function select(all: readonly Row[], filters: Filters): Selected {
  const needsHero = filters.only !== undefined && all.some((row) => row.hero);
  const rows = all.filter((row) => (row.hero || !needsHero) && passes(row, filters));
  return { rows, followed: filters.hero === undefined ? rows : rows.filter((row) => row.hero) };
}

/** Amounts in several units are compared in big blinds. Hands that tie stay in the order of play. */
export function ordered(rows: readonly Row[], sort: Sort): readonly Row[] {
  if (sort === "time") return rows;
  if (sort === "newest") return [...rows].reverse();
  const inBlinds = commonUnit(rows) === undefined;
  return rows
    .map((row) => {
      const size = (AMOUNTS[sort](row) ?? Number.NaN) / (inBlinds ? row.hand.big_blind : 1);
      return { row, size: Number.isFinite(size) ? size : Number.POSITIVE_INFINITY };
    })
    .sort((one, other) => compare(one.size, other.size))
    .map(({ row }) => row);
}

/** The unit of all these hands, if they have but one. */
export function commonUnit(rows: readonly Row[]): string | undefined {
  const unit = rows[0]?.hand.unit;
  return rows.every(({ hand }) => hand.unit === unit) ? unit : undefined;
}

/** The all-in EV, or else the actual result. */
export function expected(player: ListedPlayer): number {
  return player.all_in_ev ?? player.net;
}

/** For the hero, or with none, for the table. */
export function endingOf({ hand, hero }: Row): ListedPlayer["ending"] {
  return (hero ?? hand.players.find((player) => player.ending !== "fold"))?.ending ?? "fold";
}

/** Those who were in the pot with the hero: neither folded at their first turn. */
export function opponents({ hand, hero }: Row): ListedPlayer[] {
  if (hand.anonymous || hero?.preflop === "fold") return [];
  return hand.players.filter((player) => player !== hero && player.preflop !== "fold");
}

function passes(row: Row, { position, game, currency, against, only }: Filters): boolean {
  const { hand, hero } = row;
  return (
    (position === undefined || hero?.position === position) &&
    (game === undefined || hand.game === game) &&
    (currency === undefined || (currency === TOURNAMENTS ? hand.tournament : hand.unit === currency)) &&
    (against === undefined || opponents(row).some((player) => player.name === against)) &&
    (only === undefined || (only === "all-ins" ? endingOf(row) === "all-in" : endingOf(row) !== "fold"))
  );
}

function compare<T extends string | number>(one: T, other: T): number {
  return one < other ? -1 : one > other ? 1 : 0;
}
