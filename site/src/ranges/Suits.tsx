import { Pips } from "../components/Card";
import { cardName } from "../components/deck";
import type { HeatMap } from "../engine/calls";
import { percent } from "../lib/format";
import type { Mark } from "./cells";
import { type Cell, describe, roughly } from "./cells";

interface SuitsProps {
  cell: Cell;
  heat: HeatMap | undefined;
  brush: number;
  onMark: (mark: Mark) => void;
}

/** The single combos of one class. */
export function Suits({ cell, heat, brush, onMark }: SuitsProps) {
  const classEquity = heat?.hands[cell.name];
  return (
    <fieldset class="suits" aria-label={`Suits of ${cell.name}`}>
      <p class="small muted">
        <b>{cell.name}</b>: {describe(cell)}
        {classEquity !== undefined && `, equity ${percent(classEquity)}`}
      </p>
      <div>
        {cell.combos.map(([combo, weight, blocked]) => {
          const cards = [combo.slice(0, 2), combo.slice(2)];
          const equity = heat?.hands[combo];
          const partial = weight > 0 && weight < 1;
          const facts = [
            cards.map(cardName).join(" and "),
            blocked && "ruled out by a known card",
            partial && `weight ${roughly(weight)}%`,
            equity !== undefined && `equity ${percent(equity)}`,
          ];
          const label = facts.filter(Boolean).join(", ");
          const figure = heat ? equity !== undefined && percent(equity, 1) : partial && `${roughly(weight)}%`;
          return (
            <button
              type="button"
              key={combo}
              class={blocked ? "blocked" : undefined}
              style={{ "--fill": blocked ? 0 : weight }}
              aria-pressed={weight > 0 && !blocked}
              aria-label={label}
              title={label}
              disabled={blocked}
              data-combo={combo}
              data-figure={figure || undefined}
              onClick={() => onMark([combo, weight === brush ? 0 : brush])}
            >
              <span>
                {cards.map((card) => (
                  <Pips key={card} card={card} />
                ))}
              </span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
