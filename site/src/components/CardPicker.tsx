import "./CardPicker.css";
import { useMemo, useRef } from "preact/hooks";
import { Pips } from "./Card";
import { cardName, RANKS, SUITS } from "./deck";
import { useGridKeys } from "./useGridKeys";

export interface CardCell {
  /** Said after the card's name. */
  description?: string;
  /** Drawn under the card. */
  caption?: string;
  background?: string;
  disabled?: boolean;
}

interface CardGridProps {
  label: string;
  cell: (card: string) => CardCell;
  onPick: (card: string) => void;
}

/** The whole deck, a suit to a row. */
export function CardGrid({ label, cell, onPick }: CardGridProps) {
  const keys = useGridKeys(SUITS.length, RANKS.length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid.
    <table class="card-grid" role="grid" aria-label={label} onKeyDown={keys.onKeyDown}>
      <tbody>
        {SUITS.map((suit, row) => (
          <tr key={suit}>
            {RANKS.map((rank, column) => {
              const card = rank + suit;
              const { description, caption, background, disabled } = cell(card);
              const name = [cardName(card), description].filter(Boolean).join(", ");
              return (
                <td key={card}>
                  <button
                    type="button"
                    {...keys.cell(row * RANKS.length + column)}
                    class={background ? "tinted" : undefined}
                    style={{ background }}
                    aria-label={name}
                    aria-disabled={disabled || undefined}
                    title={description && name}
                    data-card={card}
                    onClick={() => disabled || onPick(card)}
                  >
                    <Pips card={card} />
                    {caption && <small data-caption={caption} />}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface CardPickerProps {
  /** Who holds each card that cannot be picked, as in "seat 2" or "board". */
  used: Readonly<Record<string, string | undefined>>;
  onPick: (card: string) => void;
  label?: string;
}

export function CardPicker({ used, onPick, label = "Card picker" }: CardPickerProps) {
  function cell(card: string): CardCell {
    const holder = used[card];
    if (holder === undefined) return {};
    const initials = holder.charAt(0).toUpperCase() + (/\d+$/.exec(holder)?.[0] ?? "");
    return { disabled: true, description: `used: ${holder}`, caption: initials };
  }
  // A view redraws several times for each keystroke, and 52 buttons are worth skipping.
  const latestPick = useRef(onPick);
  latestPick.current = onPick;
  return useMemo(
    () => <CardGrid label={label} cell={cell} onPick={(card) => latestPick.current(card)} />,
    [label, JSON.stringify(used)],
  );
}
