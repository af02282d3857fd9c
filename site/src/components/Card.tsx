import "./Card.css";
import { cardName, splitCards } from "./deck";

export type CardSize = "s" | "m" | "l";

/** Drawn rather than typed: some phones turn the suit characters into emoji, which take no colour. */
const SUIT_PATHS: Record<string, string> = {
  s: "M10 0C8 3.6 1 7.2 1 12a4.3 4.3 0 0 0 7.8 2.5C8.7 17 8 18.8 6.5 20h7c-1.5-1.2-2.2-3-2.3-5.5A4.3 4.3 0 0 0 19 12C19 7.2 12 3.6 10 0Z",
  h: "M10 19.5C7.5 15 .5 11.5.5 6.2A4.9 4.9 0 0 1 10 4.6a4.9 4.9 0 0 1 9.5 1.6c0 5.3-7 8.8-9.5 13.3Z",
  d: "M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10Z",
  c: "M7 8.2a4.5 4.5 0 1 1 6 0 4.5 4.5 0 1 1-1.8 6c.1 2.8.8 4.6 2.3 5.8h-7c1.5-1.2 2.2-3 2.3-5.8A4.5 4.5 0 1 1 7 8.2Z",
};

export function SuitMark({ suit }: { suit: string }) {
  return (
    <svg class={`suit-mark suit-${suit}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

/** A card's rank and suit with no frame, for a cell or a button that has its own name. */
export function Pips({ card }: { card: string }) {
  return (
    <span class={`pips suit-${card.charAt(1)}`} data-rank={card.charAt(0).replace("T", "10")} aria-hidden="true">
      <SuitMark suit={card.charAt(1)} />
    </span>
  );
}

interface CardProps {
  /** As in "Ah". */
  card: string;
  size?: CardSize;
  marked?: boolean;
  dimmed?: boolean;
}

function Card({ card, size = "m", marked, dimmed }: CardProps) {
  return (
    <span
      class={`card card-${size}${marked ? " marked" : ""}${dimmed ? " dimmed" : ""}`}
      role="img"
      aria-label={cardName(card) + (marked ? ", marked" : "")}
      data-card={card}
    >
      <Pips card={card} />
    </span>
  );
}

interface CardsProps {
  cards: string | readonly string[];
  size?: CardSize;
  /** These are marked, and the others dimmed. */
  marked?: readonly string[];
}

export function Cards({ cards, size = "m", marked }: CardsProps) {
  return (
    <span class={`cards cards-${size}`}>
      {(typeof cards === "string" ? splitCards(cards) : cards).map((card) => (
        <Card
          key={card}
          card={card}
          size={size}
          marked={marked?.includes(card)}
          dimmed={marked?.includes(card) === false}
        />
      ))}
    </span>
  );
}

interface CardSlotProps {
  /** A card, "?" for one face down, or nothing for an empty place. */
  card?: string;
  /** The place, as in "Board, card 4". */
  label: string;
  size?: CardSize;
  active?: boolean;
  onClick: () => void;
}

/** A place for a card, which the user chooses in order to fill or change it. */
export function CardSlot({ card, label, size = "m", active, onClick }: CardSlotProps) {
  const held = card === "?" ? "unknown" : card ? cardName(card) : "empty";
  return (
    <button
      type="button"
      class={`card card-${size} slot${card === "?" ? " face-down" : card ? "" : " empty"}`}
      aria-label={`${label}: ${held}`}
      aria-current={active || undefined}
      data-card={card}
      onClick={onClick}
    >
      {card && card !== "?" && <Pips card={card} />}
    </button>
  );
}
