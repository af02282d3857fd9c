/** The calculator's answer, to share. */

import { seatTitle } from "../../deal/SeatChoice";
import type { Table } from "../../deal/table";
import type { Answered } from "../../deal/useAnswer";
import type { Answer, Pots } from "../../engine/calls";
import { percent } from "../../lib/format";
import { heightOfDeal, heightOfPanels, heldBy, type Summary } from "../../share/summary";

export function summaryOf(table: Table, { state, answer }: Answered<Answer>): Summary | undefined {
  if (state !== "done" || !answer) return undefined;
  const { players, chips, basis, showdown, verdict } = answer;
  const shares = players[0]?.halves ? ["Scoop", "Part", "High", "Low"] : ["Win", "Tie"];
  // A verdict that one seat wins it all has no reason. With chips, each pot's award gives it.
  const why = showdown && !verdict.reason && !chips ? [showdown.why] : [];
  const pots = chips ? potLines(chips, players.map(seatTitle)) : [];
  return {
    topic: table.game.label,
    question: answer.deal,
    ...verdict,
    board: table.board.reading.cards,
    dead: table.dead.reading.cards,
    columns: ["Equity", ...shares, ...(chips ? ["Chips in", "Expects"] : [])],
    seats: players.map((player, seat) => {
      const { row, hand, holding, equity, win, tie, halves } = player;
      const money = chips?.players[seat];
      const figures = [equity, win, tie, ...(halves ? [halves.high, halves.low] : [])].map((share) => percent(share));
      return {
        ...{ row, name: seatTitle(player), hand, note: holding, share: equity },
        ...heldBy(table.seats[row], table),
        figures: money ? [...figures, money.stake, money.expected] : figures,
      };
    }),
    lines: [...why, ...(showdown?.surprises ?? []), ...(showdown ? [] : pots)],
    // At a showdown the picture has each pot's winner in its verdict, and what each seat takes among its figures.
    spelledOut: showdown ? pots : [],
    embedHeight: heightOfDeal(table, answer.notes) + heightOfPanels(answer),
    basis: {
      text: basis.detail ? `${basis.name}: ${basis.detail}` : basis.name,
      simulated: answer.method !== "exact",
    },
  };
}

function potLines({ pots, players, dead_money, middle }: Pots, names: string[]): string[] {
  return [
    ...(dead_money.length > 0 ? [`Dead money: ${dead_money.join(" + ")}`] : []),
    ...(middle ? [`Already in the pot: ${middle}`] : []),
    ...pots.map(({ name, amount, seats, equity, award }) => {
      const shares = seats.map((seat, at) => `${names[seat]} ${percent(equity[at] ?? 0)}`);
      return `${name}, ${amount}: ${award?.sentence ?? shares.join(", ")}`;
    }),
    ...players.flatMap(({ returned }, seat) =>
      returned ? `Uncalled bet returned to ${names[seat]}: ${returned}` : [],
    ),
  ];
}
