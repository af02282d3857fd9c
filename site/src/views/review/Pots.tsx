import type { ReviewedHand } from "../../engine/calls";
import { percent } from "../../lib/format";
import { hrefOf, type Params } from "../../link";
import { money, when } from "./words";

export function Pots({ hand: { pots, seats, unit }, link }: { hand: ReviewedHand; link: Params }) {
  return (
    <div class="stack review-part">
      <h3>{pots.length > 1 ? "Pots" : "The pot"}</h3>
      <dl class="review-pots">
        {pots.map((pot) => (
          <div key={pot.name}>
            <dt>
              {pot.name} {money(pot.amount, unit)}
              {pot.street && pot.seats.length > 1 && <span class="muted">, equity {when(pot.street)}</span>}
            </dt>
            {pot.seats.map((seat, place) => (
              <dd key={seat}>
                <bdi>{seats[seat]?.name}</bdi> {pot.equity && <b>{percent(pot.equity[place] ?? 0)}</b>}
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <div class="row">
        <a class="button small" href={hrefOf(link)}>
          Open in the calculator
        </a>
      </div>
    </div>
  );
}
