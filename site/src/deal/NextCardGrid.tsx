import { type CardCell, CardGrid } from "../components/CardPicker";
import { percent, roughly } from "../lib/format";

/** A change this small, in equity, is still drawn pale where no card makes a greater one. */
const LEAST_SCALE = 0.05;
/** Text can still be read on this much of any seat's colour. */
const DEEPEST = 0.4;

interface NextCardGridProps {
  ranks: string;
  street: string;
  /** Every seat's equity after each card that can come, once that is known. */
  cards: Record<string, number[]> | undefined;
  seat: number;
  /** Each seat's row, where some are empty. */
  rows?: readonly number[];
  /** That seat's equity before the card. */
  now: number;
  /** What to say of a card's equities. */
  describe: (equities: number[]) => string;
  /** Rules cards out while there are no figures yet. */
  isOut?: (card: string) => boolean;
  onPick: (card: string) => void;
}

/** One seat's equity after each card, in the colour of the seat that gains. The greatest change is the deepest. */
export function NextCardGrid({ ranks, street, cards, seat, rows, now, describe, isOut, onPick }: NextCardGridProps) {
  const all = Object.values(cards ?? {});
  const scale = Math.max(LEAST_SCALE, ...all.map((equities) => Math.abs((equities[seat] ?? now) - now)));
  const usual = all[0]?.map((_, at) => all.reduce((sum, equities) => sum + (equities[at] ?? 0), 0) / all.length);

  function bestOfTheRest(equities: number[]): number {
    const gains = equities.map((equity, at) => (at === seat ? -Infinity : equity - (usual?.[at] ?? 0)));
    return gains.indexOf(Math.max(...gains));
  }

  function cell(card: string): CardCell {
    if (!cards && !isOut?.(card)) return { caption: "\u00a0", background: "var(--heat-middle)" };
    const equities = cards?.[card];
    const equity = equities?.[seat];
    if (!equities || equity === undefined) return { disabled: true, description: "cannot come", caption: "\u00a0" };
    const gainer = equity >= now ? seat : bestOfTheRest(equities);
    const depth = percent((DEEPEST * Math.abs(equity - now)) / scale, 0);
    const background = `color-mix(in srgb, var(--series-${rows?.[gainer] ?? gainer}) ${depth}, var(--heat-middle))`;
    return { caption: roughly(equity), background, description: describe(equities) };
  }

  return (
    <div class="figure-grid">
      <CardGrid key={ranks} ranks={ranks} label={`Equity after each ${street} card`} cell={cell} onPick={onPick} />
    </div>
  );
}
