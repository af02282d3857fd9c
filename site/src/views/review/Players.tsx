import type { ReviewedHand, ReviewedPlayer } from "../../engine/calls";
import { SeatCards } from "./SeatCards";
import { money } from "./words";

export function Players({ hand: { players, hero, unit, made } }: { hand: ReviewedHand }) {
  const all_in = players.some((player) => player.expected !== null);
  const played = (player: ReviewedPlayer) =>
    !player.folded || player.stake > 0 || player.name === hero || player.cards !== "?";
  const rest = players.filter((player) => !played(player)).map((player) => player.name);
  const rows = players.filter(played).sort((one, other) => Number(one.folded) - Number(other.folded));
  return (
    <div class="stack review-part">
      <table class="data review-players" aria-label="Players">
        <thead>
          <tr>
            <th scope="col">Player</th>
            {["Put in", ...(all_in ? ["Expected"] : []), "Won"].map((name) => (
              <th scope="col" class="num" key={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((player) => (
            <tr key={player.name} class={player.folded ? "muted" : undefined}>
              <th scope="row">
                <span class="review-who">
                  {(!player.folded || player.cards !== "?") && <SeatCards cards={player.cards} />}
                  <span>
                    <bdi class={player.name === hero ? "review-hero" : undefined}>{player.name}</bdi>{" "}
                    <span class="muted review-aside">{player.folded ? "folded" : made[player.cards]}</span>
                  </span>
                </span>
              </th>
              <td class="num">{money(player.stake, unit)}</td>
              {all_in && <td class="num">{player.expected !== null && money(player.expected, unit)}</td>}
              <td class="num">{!player.folded && money(player.won, unit)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {(all_in || rest.length > 0) && (
        <p class="muted small">
          {rest.length > 0 && `Folded with nothing in: ${rest.join(", ")}. `}
          {all_in && "Expected is each pot, less its share of the rake, times the equity when its betting ended."}
        </p>
      )}
    </div>
  );
}
