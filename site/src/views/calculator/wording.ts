/** An answer in words: for a screen reader, and a forum. */

import type { Answer, SeatResult } from "../../engine/calls";
import { clipped, percent } from "../../lib/format";

/** A seat's name, or else its hand or range, cut to fit a heading. */
export function shortHand({ name, hand }: SeatResult, most = 12): string {
  return clipped(name ?? hand, most);
}

/** What a sentence calls a seat. */
export function seatTitle(player: SeatResult | undefined): string {
  return player?.name ?? `Seat ${(player?.row ?? 0) + 1}`;
}

export function spoken(answer: Answer): string {
  const seats = answer.players.map((player) => `${seatTitle(player)}: ${percent(player.equity)}.`);
  return [...seats, answer.showdown?.why ?? `${answer.basis.name}.`].join(" ");
}

export function forumText(answer: Answer, url: string): string {
  const { players, chips, basis } = answer;
  const rows = [
    [
      "Hand",
      "Equity",
      ...(players[0]?.halves ? ["Scoop", "Part", "High", "Low"] : ["Win", "Tie"]),
      ...(chips ? ["Chips in", "Expects"] : []),
    ],
    ...players.map((player, seat) => {
      const money = chips?.players[seat];
      const shares = [player.equity, player.win, player.tie, ...Object.values(player.halves ?? {})].map((share) =>
        percent(share),
      );
      // A showdown's sentences call a hand that has no name by its seat.
      const seatName = answer.showdown && !player.name ? `Seat ${player.row + 1}: ` : "";
      return [seatName + shortHand(player, 40), ...shares, ...(money ? [money.stake, money.expected] : [])];
    }),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join("  "),
  );
  const verdict = answer.showdown ? [answer.showdown.why, ...answer.showdown.surprises] : [];
  const pots = (chips?.pots ?? []).map(({ name, amount, seats, equity, award }) => {
    const shares = players.flatMap((player, seat) =>
      seats.includes(seat) ? `${shortHand(player, 40)} ${percent(equity[seats.indexOf(seat)] ?? 0)}` : [],
    );
    return `${name}, ${amount}: ${award?.sentence ?? shares.join(", ")}`;
  });
  const returned = players.flatMap((player, seat) => {
    const back = chips?.players[seat]?.returned;
    return back ? `Uncalled bet returned to ${shortHand(player, 40)}: ${back}` : [];
  });
  const others = [
    chips?.dead_money.length ? [`Dead money: ${chips.dead_money.join(" + ")}`] : [],
    chips?.middle ? [`Already in the pot: ${chips.middle}`] : [],
  ].flat();
  const money = chips ? [...others, ...pots, ...returned, ""] : [];
  return [
    answer.deal,
    "",
    ...table,
    "",
    ...money,
    ...verdict,
    basis.detail ? `${basis.name}: ${basis.detail}` : basis.name,
    url,
  ].join("\n");
}
