import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LineChart } from "../../components/LineChart";
import type { WinningsChart } from "../../engine/calls";
import { counted } from "../../lib/format";
import { Figures } from "./Figures";
import { capital, gain, gainClass, money } from "./words";

interface WinningsPanelProps {
  winnings: readonly WinningsChart[];
  /** Further controls. */
  children: ComponentChildren;
}

export function WinningsPanel({ winnings, children }: WinningsPanelProps) {
  const [unit, setUnit] = useState<string>();
  const shown = winnings.find((each) => each.unit === unit) ?? winnings[0];
  return (
    <section class="panel stack" aria-labelledby="review-winnings">
      <h2 id="review-winnings">Winnings{shown && ` in ${shown.unit}`}</h2>
      {shown ? <Totals winnings={shown} /> : <p class="muted">These hands have no hero. Choose a player to follow.</p>}
      <div class="review-selects">
        {winnings.length > 1 && (
          <label class="review-select">
            <span class="muted small">Currency or tournament</span>
            <select value={shown?.unit} onChange={({ currentTarget }) => setUnit(currentTarget.value)}>
              {winnings.map((each) => (
                <option key={each.unit} value={each.unit}>
                  {capital(each.unit)} ({counted(each.points.at(-1)?.[0] ?? 0, "hand")})
                </option>
              ))}
            </select>
          </label>
        )}
        {children}
      </div>
    </section>
  );
}

function Totals({ winnings: { unit, all_ins, points } }: { winnings: WinningsChart }) {
  const [hands, net, expected] = points.at(-1) ?? [0, 0, 0];
  return (
    <>
      <Figures
        figures={[
          { name: "Won", value: gain(net, unit), class: gainClass(net) },
          { name: "Expected", value: gain(expected, unit), class: gainClass(expected) },
          { name: "All-in luck", value: gain(net - expected, unit) },
        ]}
      />
      <LineChart
        label={`Over ${counted(hands, "hand")}: ${gain(net, unit)} won, and ${gain(expected, unit)} expected.`}
        series={[
          { name: "Won", points: points.map(([count, won]) => [count, won]) },
          { name: "All-in expectation", points: points.map(([count, , worth]) => [count, worth]), dashed: true },
        ]}
        formatY={(amount) => money(amount, unit).replace(/\.00$/, "")}
        xLabel="Hands"
        height={200}
      />
      <p class="muted small">
        {counted(hands, "hand")}, {counted(all_ins, "all-in")} before the river with every hand shown. The expectation
        counts such an all-in at what it was worth after rake, and any other hand as it fell.
      </p>
    </>
  );
}
