import { type CardCell, CardGrid } from "../components/CardPicker";
import { heatColour, roughly } from "../lib/format";

/** A change this small, in equity, is still drawn pale where no card makes a greater one. */
const LEAST_SCALE = 0.05;

interface NextCardGridProps {
  ranks: string;
  street: string;
  /** Every seat's equity after each card that can come, once that is known. */
  cards: Record<string, number[]> | undefined;
  seat: number;
  /** That seat's equity before the card. */
  now: number;
  /** What to say of a card's equities. */
  describe: (equities: number[]) => string;
  /** Rules cards out while there are no figures yet. */
  isOut?: (card: string) => boolean;
  onPick: (card: string) => void;
}

/** One seat's equity after each card, coloured by its change from now. The greatest change has the deepest colour. */
export function NextCardGrid({ ranks, street, cards, seat, now, describe, isOut, onPick }: NextCardGridProps) {
  const changes = Object.values(cards ?? {}).map((equities) => Math.abs((equities[seat] ?? now) - now));
  const scale = Math.max(LEAST_SCALE, ...changes);

  function cell(card: string): CardCell {
    if (!cards && !isOut?.(card)) return { caption: "\u00a0", background: "var(--heat-middle)" };
    const equities = cards?.[card];
    const equity = equities?.[seat];
    if (!equities || equity === undefined) return { disabled: true, description: "cannot come", caption: "\u00a0" };
    const background = heatColour(0.5 + (equity - now) / (2 * scale));
    return { caption: roughly(equity), background, description: describe(equities) };
  }

  return (
    <div class="figure-grid">
      <CardGrid key={ranks} ranks={ranks} label={`Equity after each ${street} card`} cell={cell} onPick={onPick} />
    </div>
  );
}
