import { Disclosure } from "../../components/Disclosure";
import { Messages } from "../../components/Field";
import { Figure } from "../../components/Figure";
import { LineChart, type Point } from "../../components/LineChart";
import type { HerosWinnings, Shown } from "../../engine/calls";
import { capital, counted, signed, whole } from "../../lib/format";
import { isWide } from "../../lib/width";
import { place } from "./session";
import { gain, gainClass, isCurrency, money } from "./words";

const MOST_UNITS = 4;
const [BLUE, RED] = [5, 8];
const PHONE_CHART_PX = 136;

export function WinningsPanel({ shown }: { shown: Shown }) {
  const { name, winnings, positions, left_out, notes } = shown.totals;
  const remarks = <Notes notes={[...left_out, ...notes, ...shown.loaded.notes]} />;
  if (!winnings) return remarks;

  const { unit, net, expected } = winnings;
  const rate = positions.at(-1)?.bb_per_100 ?? null;
  const saysItself = name === null && (unit === null || isCurrency(unit));
  return (
    <section class="panel stack snug review-winnings" aria-labelledby="review-winnings">
      <h2 id="review-winnings" class={saysItself ? "visually-hidden" : undefined}>
        {name === null ? "Winnings" : <bdi>{name}’s winnings</bdi>} in {unit ?? "big blinds"}
      </h2>
      <dl class="figure-row">
        <Total name="Net" size={last(net)} unit={unit} />
        <Total name="All-in EV" size={last(expected)} unit={unit} />
        <Figure name="All-in luck" value={amount(last(net) - last(expected), unit)} />
        {isWide() && rate !== null && <Figure name="bb/100" value={signed(rate, 1)} class={gainClass(rate)} />}
      </dl>
      <Graph winnings={winnings} shown={shown} full={isWide()} />
      {remarks}
    </section>
  );
}

export function WinningsInDetail({ shown }: { shown: Shown }) {
  const { winnings } = shown.totals;
  if (!winnings) return null;
  const { unit } = winnings;
  return (
    <Disclosure title="Winnings in detail">
      <dl class="figure-row">
        <Total name="Showdown" size={last(winnings.showdown)} unit={unit} />
        <Total name="Non-showdown" size={last(winnings.non_showdown)} unit={unit} />
      </dl>
      {!isWide() && <Graph winnings={winnings} shown={shown} full />}
      {unit === null && <ByUnit units={winnings.units} />}
      <p class="muted small">
        {allIns(winnings)} All-in EV counts such an all-in at what it was worth after rake, and any other hand at its
        actual result. A point of the graph opens its hand.
      </p>
    </Disclosure>
  );
}

/** Several would push the hands off a phone's first screen, so they fold. */
function Notes({ notes }: { notes: readonly string[] }) {
  if (notes.length < 2) return <Messages notes={notes} />;
  return (
    <details class="small">
      <summary>{notes.length} notes on these hands</summary>
      <Messages notes={notes} />
    </details>
  );
}

function Total({ name, size, unit }: { name: string; size: number; unit: string | null }) {
  return <Figure name={name} value={amount(size, unit)} class={gainClass(size)} />;
}

function Graph({ winnings, shown: { page, open }, full }: { winnings: HerosWinnings; shown: Shown; full: boolean }) {
  const { unit, hands, net, expected } = winnings;
  const series = [
    { name: "Actual result", points: net },
    { name: "All-in EV", points: expected, dashed: true },
    { name: "Showdown", points: winnings.showdown, thin: true, colour: BLUE },
    { name: "Non-showdown", points: winnings.non_showdown, thin: true, colour: RED },
  ];
  const [netText, evText] = [net, expected].map((line) => amount(last(line), unit));
  return (
    <LineChart
      label={`Over ${counted(hands, "hand")}: ${netText} net, and an all-in EV of ${evText}.`}
      series={full ? series : series.slice(0, 2)}
      formatY={(size) => money(size, unit ?? "").replace(/\.00$/, "")}
      height={full ? undefined : PHONE_CHART_PX}
      mark={open?.mark ?? undefined}
      onPick={(x, reach) => {
        place.value = { page, near: [x, reach], landing: { on: "hand" } };
      }}
    />
  );
}

function amount(size: number, unit: string | null): string {
  return unit === null ? `${signed(size, 1)} bb` : gain(size, unit);
}

function last(line: readonly Point[]): number {
  return line.at(-1)?.[1] ?? 0;
}

/** What the big blinds come to. */
function ByUnit({ units }: { units: HerosWinnings["units"] }) {
  return (
    <dl class="small">
      {units.slice(0, MOST_UNITS).map(([unit, hands, net]) => (
        <div key={unit} class="line spread">
          <dt class="muted">
            {capital(unit)}, {counted(hands, "hand")}
          </dt>
          <dd class="num">{gain(net, unit)}</dd>
        </div>
      ))}
      {units.length > MOST_UNITS && (
        <div class="line spread">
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
