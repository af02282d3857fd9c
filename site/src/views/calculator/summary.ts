/** The calculator's answer, to share. */

import type { Table } from "../../deal/table";
import type { Answered } from "../../deal/useAnswer";
import type { Answer, Pots, SeatResult } from "../../engine/calls";
import { percent } from "../../lib/format";
import { heightOfDeal, heldBy, type Summary } from "../../share/summary";

export function summaryOf(table: Table, { state, answer }: Answered<Answer>): Summary | undefined {
  if (state !== "done" || !answer) return undefined;
  const { players, chips, basis, showdown, verdict } = answer;
  const shares = players[0]?.halves ? ["Scoop", "Part", "High", "Low"] : ["Win", "Tie"];
  // Where there are several pots or halves, the verdict leaves the reasons out.
  const why = showdown && !verdict.reason ? [showdown.why] : [];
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
        ...{ row, name: nameOf(player), hand, note: holding, share: equity },
        ...heldBy(table.seats[row], table),
        figures: money ? [...figures, money.stake, money.expected] : figures,
      };
    }),
    lines: [...why, ...(showdown?.surprises ?? []), ...(chips ? potLines(chips, players.map(nameOf)) : [])],
    embedHeight: heightOfDeal(table, answer.notes) + heightOfPanels(answer),
    basis: {
      text: basis.detail ? `${basis.name}: ${basis.detail}` : basis.name,
      simulated: answer.method !== "exact",
    },
  };
}

function heightOfPanels({ players, outs, showdown, verdict, chips }: Answer): number {
  const ofOuts = outs.reduce(
    (sum, { wins, ties }) => sum + 35 + (wins.length > 0 ? 75 : 0) + (ties.length > 0 ? 75 : 0),
    0,
  );
  const ofShowdown = showdown
    ? 60 + 48 * players.length * (players[0]?.halves ? 2 : 1) + (verdict.reason ? 0 : 130)
    : 0;
  return ofOuts + ofShowdown + (chips ? 100 + 100 * chips.pots.length + 55 * players.length : 0);
}

function nameOf({ name, row }: SeatResult): string {
  return name ?? `Seat ${row + 1}`;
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
