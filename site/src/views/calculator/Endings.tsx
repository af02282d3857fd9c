/** The hands that the seats end with: at a showdown, or over all the run-outs. */

import { Cards } from "../../components/Card";
import type { Answer, Player, Showdown } from "../../engine/calls";
import { SeatColumns } from "./SeatColumns";

export function ShowdownPanel({ showdown, players, stale }: { showdown: Showdown; players: Player[]; stale: boolean }) {
  const split = showdown.hands.filter((hand) => hand.wins).length > 1;
  return (
    <section class={`panel stack${stale ? " stale" : ""}`} aria-labelledby="showdown">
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

export function WinsWith({ answer: { players, wins_with } }: { answer: Answer }) {
  const rows = wins_with.filter(({ shares }) => shares.some((share) => share > 0));
  return (
    <>
      <SeatColumns
        label="What each hand wins with"
        corner="Made hand"
        players={players}
        rows={rows.map(({ category, shares }) => ({ name: category, shares }))}
        total={{ name: "All wins", shares: players.map((player) => player.win) }}
        sparse
      />
      <p class="muted small">Outright wins by made hand, as a share of all deals.</p>
    </>
  );
}
