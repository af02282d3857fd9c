/** The first seat's equity on every flop, as it is counted. The link holds the order and the filters. */

import { useMemo, useState } from "preact/hooks";
import { Bar } from "../../components/Bar";
import { Cards } from "../../components/Card";
import { Disclosure, isDisclosed } from "../../components/Disclosure";
import { splitCards } from "../../components/deck";
import { useEngine } from "../../engine";
import type { Flop } from "../../engine/calls";
import { Waiting } from "../../engine/Waiting";
import { counted, percent, rareShare } from "../../lib/format";
import { useSettled } from "../../lib/settled";
import { amendLink, linkParams } from "../../link";
import { PAUSE_MS } from "./Insights";
import type { Side } from "./sides";

const TITLE = "Every flop";
const PAGE = 24;

const HIGH_CARDS = Object.fromEntries([..."AKQJT98765432"].map((rank) => [rank, `${rank} high`]));

/** By the link's option: the label, and the text of each value. */
const FILTERS = {
  pairing: ["Pairs", { unpaired: "Unpaired", paired: "Paired", trips: "Trips" }],
  suits: ["Suits", { rainbow: "Rainbow", "two-tone": "Two-tone", monotone: "Monotone" }],
  connected: ["Straights", { true: "Connected", false: "Not connected" }],
  high: ["High card", HIGH_CARDS],
} as const;
const TEXTURES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

const ORDERS: Record<string, (one: Flop, other: Flop) => number> = {
  best: (one, other) => other.equity - one.equity,
  worst: (one, other) => one.equity - other.equity,
  likeliest: (one, other) => other.share - one.share,
};

interface EveryFlopProps {
  /** With no board. */
  deal: string;
  sides: Side[];
  /** Whether to count unasked. */
  atOnce: boolean;
  onDeal: (flop: string[]) => void;
}

export function EveryFlop({ deal, sides, atOnce, onDeal }: EveryFlopProps) {
  const params = linkParams();
  const [most, setMost] = useState(PAGE);
  const settled = useSettled(deal, PAUSE_MS);
  const wanted = isDisclosed(TITLE, atOnce);
  const job = useEngine("flops.every", wanted && settled ? { deal } : null, { background: true });
  const all = job.last?.deal === deal ? job.last.flops : undefined;
  const [first, second] = sides.map(({ name }) => name);
  const orders = { best: `Best for ${first}`, worst: `Best for ${second}`, likeliest: "Likeliest" };

  const flops = useMemo(() => {
    const fits = (flop: Flop) => TEXTURES.every((name) => !chosen(name) || String(flop[name]) === chosen(name));
    const kept = all?.filter(fits) ?? [];
    return Object.hasOwn(orders, params.sort ?? "") ? kept.sort(ORDERS[params.sort ?? ""]) : kept;
  }, [all, params]);
  const share = flops.reduce((sum, flop) => sum + flop.share, 0);
  const equity = flops.reduce((sum, flop) => sum + flop.share * flop.equity, 0) / share;
  const soFar = job.state === "done" ? "" : " so far";

  function chosen(name: keyof typeof FILTERS): string | undefined {
    return Object.hasOwn(FILTERS[name][1], params[name] ?? "") ? params[name] : undefined;
  }

  function select(option: string, label: string, none: string, texts: Record<string, string>) {
    return (
      <label key={option} class="small muted">
        {label}
        <select
          value={Object.hasOwn(texts, params[option] ?? "") ? params[option] : ""}
          onChange={({ currentTarget }) => amendLink({ [option]: currentTarget.value || undefined })}
        >
          {[["", none], ...Object.entries(texts).sort(([a], [b]) => order(a) - order(b))].map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <div class="every-flop" aria-busy={wanted && job.state !== "done" && !job.stopped && !job.error}>
      <Disclosure title={TITLE} open={atOnce}>
        <div class="flop-filters">
          {TEXTURES.map((name) => select(name, FILTERS[name][0], "Any", FILTERS[name][1]))}
          {select("sort", "Order", "Highest cards", orders)}
        </div>
        <Waiting job={job} label="Counting every flop" />
        <p class="small">
          {flops.length > 0
            ? `${counted(flops.length, "flop")}${soFar}, ${rareShare(share)} of deals. On them ${first} has ${percent(equity)}.`
            : `No flop fits${soFar}.`}
        </p>
        <ul class="flops" aria-label={`Equity of ${first} on each flop`}>
          {flops.slice(0, most).map(({ flop, equity }) => (
            <li key={flop}>
              <button type="button" data-flop={flop} onClick={() => onDeal(splitCards(flop))}>
                <Cards cards={flop} size="s" />
                <span class="num">
                  {percent(equity, 1)}
                  <Bar value={equity} />
                </span>
              </button>
            </li>
          ))}
        </ul>
        {flops.length > most && (
          <p>
            <button type="button" class="button small" onClick={() => setMost(most + 4 * PAGE)}>
              Show more
            </button>
          </p>
        )}
        <p class="small muted">
          The equity of {first}, with both ranges whole. Choose a flop to deal it. Flops that differ only in suits that
          neither range tells apart count as one. A flop is connected if two hole cards can make a straight with it.
        </p>
      </Disclosure>
    </div>
  );
}

/** An object lists its keys that are digits first, which would put 2 high before A high. */
function order(value: string): number {
  return /^\d$/.test(value) ? 10 - Number(value) : 0;
}
