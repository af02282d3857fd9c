import "./Card.css";
import { cardName, SUIT_PATHS, splitCards } from "./deck";

export type CardSize = "s" | "m" | "l";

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
        <span
          key={card}
          class={`card card-${size}${marked ? (marked.includes(card) ? " marked" : " dimmed") : ""}`}
          role="img"
          aria-label={cardName(card) + (marked?.includes(card) ? ", marked" : "")}
          data-card={card}
        >
          <Pips card={card} />
        </span>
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
  /** Without it, the card is only shown. */
  onClick: (() => void) | undefined;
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
      data-testid={card && card !== "?" ? "card" : undefined}
      disabled={!onClick}
      onClick={onClick}
    >
      {card && card !== "?" && <Pips card={card} />}
    </button>
  );
}
