/** The calculator's answer, to share. */

import { seatTitle } from "../../deal/SeatChoice";
import type { Table } from "../../deal/table";
import type { Answered } from "../../deal/useAnswer";
import type { Answer, Pots } from "../../engine/calls";
import { percent } from "../../lib/format";
import { heightOfDeal, heightOfPanels, heldBy, type Summary } from "../../share/summary";

/** A seat's equity is its share of the pot that all the seats play for. */
export function equityLabel(answer: Answer | undefined): string {
  return (answer?.chips?.pots.length ?? 0) > 1 ? "Main pot equity" : "Equity";
}

export function summaryOf(table: Table, { state, answer }: Answered<Answer>): Summary | undefined {
  if (state !== "done" || !answer) return undefined;
  const { players, chips, basis, showdown, verdict } = answer;
  const shares = players[0]?.halves ? ["Scoop", "Part", "High", "Low"] : ["Win", "Tie"];
  const why = showdown?.why ? [showdown.why] : [];
  const pots = chips ? potLines(chips, players.map(seatTitle)) : [];
  const returned = players.flatMap((player, seat) => {
    const back = chips?.players[seat]?.returned;
    return back ? `Uncalled bet returned to ${seatTitle(player)}: ${back}` : [];
  });
  return {
    topic: table.game.label,
    question: answer.deal,
    ...verdict,
    board: table.board.reading.cards,
    dead: table.dead.reading.cards,
    columns: [equityLabel(answer), ...shares, ...(chips ? ["Chips in", "Expects"] : [])],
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
    lines: [...(chips ? [] : why), ...(showdown?.surprises ?? []), ...(showdown ? [] : pots), ...returned],
    // At a showdown the picture has each pot's winner in its verdict, and what each seat takes among its figures.
    spelledOut: chips && showdown ? [...why, ...pots] : [],
    embedHeight: heightOfDeal(table, answer.notes) + heightOfPanels(answer),
    basis: {
      text: basis.detail ? `${basis.name}: ${basis.detail}` : basis.name,
      simulated: answer.method !== "exact",
    },
  };
}

function potLines({ pots, dead_money, middle }: Pots, names: string[]): string[] {
  return [
    ...(dead_money.length > 0 ? [`Dead money: ${dead_money.join(" + ")}`] : []),
    ...(middle ? [`Already in the pot: ${middle}`] : []),
    ...pots.map(({ name, amount, seats, equity, award }) => {
      const shares = seats.map((seat, at) => `${names[seat]} ${percent(equity[at] ?? 0)}`);
      return `${name}, ${amount}: ${award?.sentence ?? shares.join(", ")}`;
    }),
  ];
}
