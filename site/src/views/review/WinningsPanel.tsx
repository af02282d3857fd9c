import { computed } from "@preact/signals";
import { Messages } from "../../components/Field";
import { LineChart, type Point } from "../../components/LineChart";
import { counted, signed, whole } from "../../lib/format";
import { Figures } from "./parts";
import { filters, open, selected } from "./session";
import { grouped, type Played, ratesOf, sum, type Winnings, winningsOf, withHero } from "./totals";
import { capital, gain, gainClass, money } from "./words";

const MOST_STRETCHES = 300;
const MOST_UNITS = 4;
const [BLUE, RED] = [5, 8];

const totals = computed(() => {
  const played = withHero(selected.value.rows);
  const winnings = winningsOf(played);
  const series = [
    { name: "Actual result", points: thinned(winnings.net) },
    { name: "All-in EV", points: thinned(winnings.expected), dashed: true },
    { name: "Showdown", points: thinned(winnings.showdown), thin: true, colour: BLUE },
    { name: "Non-showdown", points: thinned(winnings.nonShowdown), thin: true, colour: RED },
  ];
  return { played, winnings, series, rates: ratesOf(played) };
});

export function WinningsPanel({ chosen }: { chosen: string | undefined }) {
  const { rows } = selected.value;
  const { played, winnings, series, rates } = totals.value;
  if (rows.length === 0) return null;
  if (played.length === 0) return <Messages notes={[`${leftOut(rows.length)} Choose a player to follow.`]} />;

  const { unit } = winnings;
  const amount = (size: number) => (unit === undefined ? `${signed(size, 1)} bb` : gain(size, unit));
  const last = (line: readonly number[]) => line.at(-1) ?? 0;
  const [net, ev] = [last(winnings.net), last(winnings.expected)];
  const figure = (name: string, size: number) => ({ name, value: amount(size), class: gainClass(size) });
  const marked = winnings.played.findIndex(({ hand }) => hand.identity === chosen) + 1;
  const contradicted = rows.filter(({ hand }) => hand.contradicted).length;
  const notes = [
    played.length < rows.length && leftOut(rows.length - played.length),
    winnings.played.length < played.length &&
      `Hands with no big blind are not in these totals: ${whole(played.length - winnings.played.length)} here.`,
    contradicted > 0 &&
      `In ${counted(contradicted, "hand")} the cards shown contradict who was paid. The list marks them.`,
  ];
  return (
    <section class="panel stack" aria-labelledby="review-winnings">
      <h2 id="review-winnings">Winnings in {unit ?? "big blinds"}</h2>
      <Figures
        figures={[figure("Net", net), figure("All-in EV", ev), { name: "All-in luck", value: amount(net - ev) }]}
      />
      <Figures
        figures={[
          ...(rates.rated > 0 ? [{ name: "bb/100", value: signed(rates.net, 1), class: gainClass(rates.net) }] : []),
          figure("Showdown", last(winnings.showdown)),
          figure("Non-showdown", last(winnings.nonShowdown)),
        ]}
      />
      {unit === undefined && <ByUnit played={played} />}
      <LineChart
        label={`Over ${counted(winnings.played.length, "hand")}: ${amount(net)} net, and an all-in EV of ${amount(ev)}.`}
        series={series}
        formatY={(size) => money(size, unit ?? "").replace(/\.00$/, "")}
        xLabel="Hands"
        height={220}
        mark={marked > 0 ? [marked, winnings.net[marked] ?? 0] : undefined}
        onPick={(x, reach) => openNear(winnings, x, reach)}
      />
      <p class="muted small">
        Choose a point to open that hand. {allIns(played)} All-in EV counts such an all-in at what it was worth after
        rake, and any other hand at its actual result.
      </p>
      <Messages notes={notes.filter((note) => note !== false)} />
    </section>
  );
}

/** What the big blinds come to. */
function ByUnit({ played }: { played: readonly Played[] }) {
  const units = grouped(played, ({ hand }) => hand.unit);
  return (
    <dl class="review-units small">
      {units.slice(0, MOST_UNITS).map(([unit, own]) => (
        <div key={unit}>
          <dt class="muted">
            {capital(unit)}, {counted(own.length, "hand")}
          </dt>
          <dd class="num">
            {gain(
              sum(own, ({ hero }) => hero.net),
              unit,
            )}
          </dd>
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

function leftOut(count: number): string {
  const { hero } = filters.value;
  const [has, is] = count === 1 ? ["has", "is"] : ["have", "are"];
  const lacking = hero === undefined ? "no hero" : `no seat for ${hero}`;
  return `${counted(count, "hand")} ${has} ${lacking}, and so ${is} not in the totals.`;
}

function allIns(played: readonly Played[]): string {
  const all = played.filter(({ hero }) => hero.ending === "all-in");
  const valued = all.filter(({ hero }) => hero.all_in_ev !== null).length;
  const some = valued < all.length ? `, ${whole(valued)} of them` : "";
  return `${counted(played.length, "hand")}, ${counted(all.length, "all-in")}${some} before the river with every hand shown.`;
}

/** A finger covers many hands of a long session. The one meant is the one that moved the line most. */
function openNear({ played, net }: Winnings, x: number, reach: number): void {
  const within = (count: number) => Math.min(Math.max(Math.round(count), 1), played.length);
  const swing = (count: number) => Math.abs((net[count] ?? 0) - (net[count - 1] ?? 0));
  let best = within(x);
  for (let count = within(x - reach); reach >= 0.5 && count <= within(x + reach); count++) {
    if (swing(count) > swing(best)) best = count;
  }
  const hand = played[best - 1]?.hand;
  if (hand) open(hand.identity);
}

/** As many points as a chart can show: the ends, and the lowest and the highest of each stretch between them. */
function thinned(line: readonly number[]): Point[] {
  const length = Math.ceil(line.length / MOST_STRETCHES);
  const kept = new Set([0, line.length - 1]);
  for (let start = 0; start < line.length; start += length) {
    const stretch = line.slice(start, start + length);
    kept.add(start + stretch.indexOf(Math.min(...stretch))).add(start + stretch.indexOf(Math.max(...stretch)));
  }
  return [...kept].sort((one, other) => one - other).map((count) => [count, line[count] ?? 0]);
}
