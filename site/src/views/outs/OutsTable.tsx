import { FigureHead } from "../../components/FigureHead";
import { LineChart, type Point } from "../../components/LineChart";
import { useWide } from "../../components/useWide";
import type { Draw } from "../../engine/calls";
import { percent } from "../../lib/format";

export function OutsChart({ rows }: { rows: readonly Draw[] }) {
  // A chosen number far past the rest would be joined to them by a straight line, which the chances do not follow.
  const run = rows.filter((row, index) => index === 0 || rows[index - 1]?.outs === row.outs - 1);
  const line = (chance: (row: Draw) => number) => run.map((row): Point => [row.outs, chance(row)]);
  return (
    <div class="panel outs-chart">
      <LineChart
        label="The chance of an out beside the rules of 2 and 4, by the number of outs. The table has the figures."
        series={[
          { name: "By the river", points: line((row) => row.by_river.exact), colour: 0 },
          { name: "Rule of 4", points: line((row) => row.by_river.rule), colour: 0, dashed: true },
          { name: "Next card", points: line((row) => row.next_card.exact), colour: 1 },
          { name: "Rule of 2", points: line((row) => row.next_card.rule), colour: 1, dashed: true },
        ]}
        formatY={(share) => percent(share, 0)}
        yRange={[0, 1]}
        xLabel="Outs"
        height={useWide() ? 480 : 260}
      />
    </div>
  );
}

export function OutsTable({ rows, chosen }: { rows: readonly Draw[]; chosen: number }) {
  return (
    <div class="panel">
      <table class="data outs-table">
        <caption>Among {rows[0]?.unseen} unseen cards</caption>
        <FigureHead name="Outs" figures={["Next card", "Rule of\u00a02", "By the river", "Rule of\u00a04"]} />
        <tbody>
          {rows.map(({ outs, next_card, by_river }) => (
            <tr key={outs} aria-current={outs === chosen || undefined}>
              <th scope="row">{outs}</th>
              <td class="num">{percent(next_card.exact, 1)}</td>
              <td class="num muted">{percent(next_card.rule, 0)}</td>
              <td class="num">{percent(by_river.exact, 1)}</td>
              <td class="num muted">{percent(by_river.rule, 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
