import { LineChart } from "../../components/LineChart";
import type { Listing, WinningsChart } from "../../engine/calls";
import { counted } from "../../lib/format";
import { Figures } from "./parts";
import { change, type Source } from "./session";
import { capital, gain, gainClass, money } from "./words";

interface WinningsPanelProps {
  listing: Listing;
  source: Source;
  unit: string | undefined;
}

export function WinningsPanel({ listing: { winnings, names }, source, unit }: WinningsPanelProps) {
  const shown = winnings.find((each) => each.unit === unit) ?? winnings[0];
  return (
    <section class="panel stack" aria-labelledby="review-winnings">
      <h2 id="review-winnings">Winnings{shown && ` in ${shown.unit}`}</h2>
      {shown ? <Totals winnings={shown} /> : <p class="muted">These hands have no hero. Choose a player to follow.</p>}
      <div class="review-selects">
        {winnings.length > 1 && (
          <label class="review-select">
            <span class="muted small">Currency or tournament</span>
            <select value={shown?.unit} onChange={({ currentTarget }) => change({ unit: currentTarget.value })}>
              {winnings.map((each) => (
                <option key={each.unit} value={each.unit}>
                  {capital(each.unit)} ({counted(each.points.at(-1)?.[0] ?? 0, "hand")})
                </option>
              ))}
            </select>
          </label>
        )}
        <HeroChoice names={names} source={source} />
      </div>
    </section>
  );
}

function Totals({ winnings: { unit, all_ins, points } }: { winnings: WinningsChart }) {
  const [hands, net, ev] = points.at(-1) ?? [0, 0, 0];
  return (
    <>
      <Figures
        figures={[
          { name: "Net", value: gain(net, unit), class: gainClass(net) },
          { name: "All-in EV", value: gain(ev, unit), class: gainClass(ev) },
          { name: "All-in luck", value: gain(net - ev, unit) },
        ]}
      />
      <LineChart
        label={`Over ${counted(hands, "hand")}: ${gain(net, unit)} net, and an all-in EV of ${gain(ev, unit)}.`}
        series={[
          { name: "Actual result", points: points.map(([count, actual]) => [count, actual]) },
          { name: "All-in EV", points: points.map(([count, , ev]) => [count, ev]), dashed: true },
        ]}
        formatY={(amount) => money(amount, unit).replace(/\.00$/, "")}
        xLabel="Hands"
        height={200}
      />
      <p class="muted small">
        {counted(hands, "hand")}, {counted(all_ins, "all-in")} before the river with every hand shown. All-in EV counts
        such an all-in at what it was worth after rake, and any other hand at its actual result.
      </p>
    </>
  );
}

/** Whose results to add up. A history from an observer, or in PHH, names no hero of its own. */
function HeroChoice({ names, source }: { names: readonly string[]; source: Source }) {
  return (
    <label class="review-select">
      <span class="muted small">Player</span>
      <select
        value={source.hero ?? ""}
        onChange={({ currentTarget }) =>
          change({ source: { ...source, hero: currentTarget.value || undefined }, stale: true })
        }
      >
        <option value="">The history's hero</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
