import "./CardPicker.css";
import { Component } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Pips } from "./Card";
import { cardName, SUITS } from "./deck";
import { type GridKeys, useGridKeys } from "./useGridKeys";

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
  /** Those of the deck, from the ace down. */
  ranks: string;
  cell: (card: string) => CardCell;
  onPick: (card: string) => void;
}

/** The whole deck, a suit to a row. */
export function CardGrid({ label, ranks, cell, onPick }: CardGridProps) {
  const keys = useGridKeys(SUITS.length, ranks.length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid.
    <table class="card-grid" role="grid" aria-label={label} onKeyDown={keys.onKeyDown}>
      <tbody>
        {SUITS.map((suit, row) => (
          <tr key={suit}>
            {[...ranks].map((rank, column) => (
              <GridCard
                key={rank}
                card={rank + suit}
                {...cell(rank + suit)}
                focus={keys.cell(row * ranks.length + column)}
                onPick={onPick}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface GridCardProps extends CardCell {
  card: string;
  focus: ReturnType<GridKeys["cell"]>;
  onPick: (card: string) => void;
}

/** A keystroke changes one card of the 52, and only that one is drawn again. */
class GridCard extends Component<GridCardProps> {
  override shouldComponentUpdate(next: GridCardProps) {
    const looks = ["description", "caption", "background", "disabled"] as const;
    return next.focus.tabIndex !== this.props.focus.tabIndex || looks.some((look) => next[look] !== this.props[look]);
  }

  override render({ card, focus, description, caption, background, disabled }: GridCardProps) {
    const name = [cardName(card), description].filter(Boolean).join(", ");
    return (
      <td>
        <button
          type="button"
          {...focus}
          class={background ? "tinted" : undefined}
          style={{ background }}
          aria-label={name}
          aria-disabled={disabled || undefined}
          title={description && name}
          data-card={card}
          onClick={() => disabled || this.props.onPick(card)}
        >
          <Pips card={card} />
          {caption && <small data-caption={caption} />}
        </button>
      </td>
    );
  }
}

interface CardPickerProps {
  ranks: string;
  /** Who holds each card that cannot be picked, as in "seat 2" or "board". */
  used: Readonly<Record<string, string | undefined>>;
  onPick: (card: string) => void;
  label?: string;
}

export function CardPicker({ ranks, used, onPick, label = "Card picker" }: CardPickerProps) {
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
    () => <CardGrid key={ranks} label={label} ranks={ranks} cell={cell} onPick={(card) => latestPick.current(card)} />,
    [label, ranks, JSON.stringify(used)],
  );
}
