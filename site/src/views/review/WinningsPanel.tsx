import { Messages } from "../../components/Field";
import { Figure } from "../../components/Figure";
import { LineChart, type Point } from "../../components/LineChart";
import type { HerosWinnings, Shown } from "../../engine/calls";
import { capital, counted, signed, whole } from "../../lib/format";
import { place } from "./session";
import { gain, gainClass, money } from "./words";

const MOST_UNITS = 4;
const [BLUE, RED] = [5, 8];

export function WinningsPanel({ shown: { totals, listed, page, open } }: { shown: Shown }) {
  const { name, winnings, positions, left_out, notes } = totals;
  if (!winnings) {
    const advice = listed > 0 && name === null ? ["Choose a player to follow."] : [];
    return <Messages notes={[...left_out, ...notes, ...advice]} />;
  }

  const { unit } = winnings;
  const amount = (size: number) => (unit === null ? `${signed(size, 1)} bb` : gain(size, unit));
  const last = (line: readonly Point[]) => line.at(-1)?.[1] ?? 0;
  const [net, ev] = [last(winnings.net), last(winnings.expected)];
  const figure = (name: string, size: number) => <Figure name={name} value={amount(size)} class={gainClass(size)} />;
  const rate = positions.at(-1)?.bb_per_100 ?? null;
  return (
    <section class="panel stack" aria-labelledby="review-winnings">
      <h2 id="review-winnings">
        {name === null ? "Winnings" : <bdi>{name}’s winnings</bdi>} in {unit ?? "big blinds"}
      </h2>
      <dl class="review-figures">
        {figure("Net", net)}
        {figure("All-in EV", ev)}
        <Figure name="All-in luck" value={amount(net - ev)} />
      </dl>
      <dl class="review-figures">
        {rate !== null && <Figure name="bb/100" value={signed(rate, 1)} class={gainClass(rate)} />}
        {figure("Showdown", last(winnings.showdown))}
        {figure("Non-showdown", last(winnings.non_showdown))}
      </dl>
      {unit === null && <ByUnit units={winnings.units} />}
      <Messages notes={[...left_out, ...notes]} />
      <LineChart
        label={`Over ${counted(winnings.hands, "hand")}: ${amount(net)} net, and an all-in EV of ${amount(ev)}.`}
        series={[
          { name: "Actual result", points: winnings.net },
          { name: "All-in EV", points: winnings.expected, dashed: true },
          { name: "Showdown", points: winnings.showdown, thin: true, colour: BLUE },
          { name: "Non-showdown", points: winnings.non_showdown, thin: true, colour: RED },
        ]}
        formatY={(size) => money(size, unit ?? "").replace(/\.00$/, "")}
        xLabel="Hands"
        mark={open?.mark ?? undefined}
        onPick={(x, reach) => {
          place.value = { page, near: [x, reach], landing: { on: "hand" } };
        }}
      />
      <p class="muted small">
        Choose a point to open that hand. {allIns(winnings)} All-in EV counts such an all-in at what it was worth after
        rake, and any other hand at its actual result.
      </p>
    </section>
  );
}

/** What the big blinds come to. */
function ByUnit({ units }: { units: HerosWinnings["units"] }) {
  return (
    <dl class="review-units small">
      {units.slice(0, MOST_UNITS).map(([unit, hands, net]) => (
        <div key={unit}>
          <dt class="muted">
            {capital(unit)}, {counted(hands, "hand")}
          </dt>
          <dd class="num">{gain(net, unit)}</dd>
        </div>
      ))}
      {units.length > MOST_UNITS && (
        <div>
          <dt class="muted">Others, under Currency</dt>
          <dd class="num">{whole(units.length - MOST_UNITS)}</dd>
        </div>
      )}
    </dl>
  );
}

function allIns({ hands, all_ins, valued }: HerosWinnings): string {
  const some = valued < all_ins ? `, ${whole(valued)} of them` : "";
  return `${counted(hands, "hand")}, ${counted(all_ins, "all-in")}${some} before the river with every hand shown.`;
}
