import type { ReviewedHand } from "../../engine/calls";
import { percent } from "../../lib/format";
import { hrefOf } from "../../link";
import { SeatCards } from "./SeatCards";
import { capital } from "./words";

export function Streets({ hand: { seats, streets, deal } }: { hand: ReviewedHand }) {
  return (
    <div class="stack review-part">
      <h3>Equity street by street</h3>
      <table class="data review-streets" aria-label="Equity street by street">
        <thead>
          <tr>
            <th scope="col">Cards</th>
            {streets.map((street) => (
              <th scope="col" class="num" key={street.name}>
                <a href={hrefOf({ deal: street.deal })} aria-label={`${capital(street.name)} in the calculator`}>
                  {capital(street.name)}
                </a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map(({ name, cards }, seat) => (
            <tr key={name}>
              <th scope="row" title={name}>
                <span class="visually-hidden">{name}</span>
                <SeatCards cards={cards} />
              </th>
              {streets.map(({ name: street, equity, exact }) => (
                <td key={street} class={equity[seat] === Math.max(...equity) ? "num review-ahead" : "num"}>
                  {exact ? percent(equity[seat] ?? 0) : `≈${percent(equity[seat] ?? 0, 1)}`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        {deal === null && "There was no showdown: this is against the last opponent. Unseen cards count as any two. "}
        {streets.some((street) => !street.exact) && "≈ marks a simulated figure. "}
        Choose a street to open it in the calculator.
      </p>
    </div>
  );
}
