import type { Answer } from "./answer";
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
      <p class="muted small">The share of all deals that a seat wins outright with each made hand.</p>
    </>
  );
}
