/** The ranges on the open street, to share. */

import type { Table } from "../../deal/table";
import type { Answered } from "../../deal/useAnswer";
import type { Equities, Study } from "../../engine/calls";
import { counted, percent } from "../../lib/format";
import { gridOf, heightOfDeal, heldBy, type Summary } from "../../share/summary";

export function summaryOf(table: Table, answered: Answered<Equities>, study: Study | undefined): Summary | undefined {
  const { state, answer } = answered;
  if (state !== "done" || !answer || !study) return undefined;
  const opposed = answer.figures.length > 0;
  if (answer.deal && !opposed) return undefined;
  const seats = study.seats.filter(({ range }) => range);
  return {
    topic: `${table.game.label} ranges`,
    question: study.deal,
    headline: "",
    ...answer.verdict,
    board: study.board,
    dead: table.dead.reading.cards,
    columns: opposed ? ["Equity", "Win", "Tie"] : [],
    seats: seats.map((seat) => {
      const { row, name, range, combos } = seat;
      const figures = answer.figures.find((each) => each.row === row);
      const held = heldBy(table.seats[row], table);
      const known = held.cards?.every((card) => card !== "?");
      return {
        ...{ row, name: name ?? `Seat ${row + 1}`, hand: range, share: figures?.equity },
        ...(known ? held : { grid: gridOf(table.game.ranks, (hand) => seat.shape[hand] ?? 0) }),
        note: known ? undefined : counted(combos, "combo", 1),
        figures: figures ? [figures.equity, figures.win, figures.tie].map((share) => percent(share)) : [],
      };
    }),
    embedHeight: heightOfDeal(table, answer.notes) + 270,
    basis: { text: "Exact", simulated: false },
  };
}
