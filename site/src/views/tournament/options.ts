/** The view's input, to and from the link. */

import type { Seats } from "../../engine/calls";
import type { Params } from "../../link";

/** The engine's refusals name the fields as the link does. */
export const LABELS = {
  stacks: "Stacks",
  players: "Players",
  hand: "Hand",
  blinds: "Blinds",
  ante: "Ante",
  payouts: "Prizes",
};
export type Option = keyof typeof LABELS;

export const BIG_BLIND_ANTE = "big-blind-ante";

/** Someone who types the library's name for it gets a space for each underscore. */
export const OTHER_SPELLINGS = ["big_blind_ante", "big blind ante"];

export const OPENING = { stacks: "10", players: "6", blinds: "0.5,1" };

export interface Options {
  stacks: string;
  /** How many have the stack, if only one is given. */
  players: string;
  blinds: string;
  ante: string;
  bigBlindAnte: string | undefined;
  payouts: string;
  /** There are prizes, and they are what counts. */
  inPrizes: boolean;
  seat: string | undefined;
  against: string | undefined;
  hand: string;
}

export function optionsOf(params: Params): Options {
  const { stacks = OPENING.stacks, blinds = OPENING.blinds, ante = "", payouts = "", hand = "" } = params;
  const { players = params.stacks === undefined ? OPENING.players : "", seat, against } = params;
  const bigBlindAnte = [BIG_BLIND_ANTE, ...OTHER_SPELLINGS].map((name) => params[name]).find((it) => it !== undefined);
  const inPrizes = payouts.trim() !== "" && params.count !== "chips";
  return { stacks, players, blinds, ante, bigBlindAnte, payouts, inPrizes, seat, against, hand };
}

/** Whose choice is shown: the seat's push, or its call against an earlier seat. The big blind can only call. */
export function choiceAmong(seats: Seats | undefined, { seat, against }: Options) {
  const names = seats?.one_table ? seats.names : [];
  const wanted = [seat?.toUpperCase(), "BTN"].map((name) => names.indexOf(name ?? "")).find((index) => index >= 0) ?? 0;
  const earlier = names.slice(0, wanted);
  const mustCall = wanted === names.length - 1;
  const pusher = earlier.find((name) => name === against?.toUpperCase()) ?? (mustCall ? earlier.at(-1) : undefined);
  return { seat: names[wanted], against: pusher, earlier, mustCall };
}
