import type { Answer } from "../../engine/calls";
import { SeatColumns } from "./SeatColumns";

export function WinsWith({ answer: { players, wins_with } }: { answer: Answer }) {
  return (
    <>
      <SeatColumns
        label="What each hand wins with"
        corner="Made hand"
        players={players}
        rows={wins_with.map(({ category, shares }) => ({ name: category, shares }))}
        total={{ name: "All wins", shares: players.map((player) => player.win) }}
        sparse
      />
      <p class="muted small">Outright wins by made hand, as a share of all deals.</p>
    </>
  );
}
