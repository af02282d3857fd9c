import "./CardPicker.css";
import { Component } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { isNarrow } from "../lib/width";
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

/** The whole deck, a suit to a row. On a phone a rank has half a row, from the ace down one side and on down the other. */
export function CardGrid({ label, ranks, cell, onPick }: CardGridProps) {
  const halved = isNarrow();
  const half = Math.ceil(ranks.length / 2);
  const ofRank = (rank: string | undefined) => (rank ? SUITS.map((suit) => rank + suit) : []);
  const rows = halved
    ? [...ranks.slice(0, half)].map((rank, row) => [...ofRank(rank), ...ofRank(ranks[half + row])])
    : SUITS.map((suit) => [...ranks].map((rank) => rank + suit));
  const columns = rows[0]?.length ?? 0;
  const keys = useGridKeys(rows.length, columns);
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA builds a grid.
    <table class={halved ? "card-grid halved" : "card-grid"} role="grid" aria-label={label} onKeyDown={keys.onKeyDown}>
      <tbody key={columns}>
        {rows.map((cards, row) => (
          <tr key={row}>
            {cards.map((card, column) => (
              <GridCard
                key={card}
                card={card}
                {...cell(card)}
                focus={keys.cell(row * columns + column)}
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
          style={{ backgroundColor: background }}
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
}

export function CardPicker({ ranks, used, onPick }: CardPickerProps) {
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
    () => (
      <CardGrid key={ranks} label="Card picker" ranks={ranks} cell={cell} onPick={(card) => latestPick.current(card)} />
    ),
    [ranks, JSON.stringify(used)],
  );
}
