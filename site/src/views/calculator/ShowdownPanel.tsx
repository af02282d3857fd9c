import { Cards } from "../../components/Card";
import type { Player, Showdown } from "../../engine/calls";

export function ShowdownPanel({ showdown, players }: { showdown: Showdown; players: Player[] }) {
  const split = showdown.hands.filter((hand) => hand.wins).length > 1;
  return (
    <section class="panel stack" aria-labelledby="showdown">
      <h2 id="showdown" class="panel-title">
        Showdown
      </h2>
      <p>{showdown.why}</p>
      <ul class="fives">
        {showdown.hands.map((hand, seat) => (
          <li key={seat}>
            <Cards cards={hand.five} size="s" />
            <span>
              <strong>Seat {(players[seat]?.row ?? seat) + 1}</strong>{" "}
              {hand.wins && <span class="badge">{split ? "Splits" : "Wins"}</span>}
              <span class="muted">{hand.name}</span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
