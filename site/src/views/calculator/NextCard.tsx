import { useState } from "preact/hooks";
import { Cards } from "../../components/Card";
import { type CardCell, CardGrid } from "../../components/CardPicker";
import { Choice } from "../../components/Choice";
import type { Answer, Player } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { counted, heatColour, percent, whole } from "../../lib/format";
import { useAhead, Waiting } from "./Panel";
import { shortHand } from "./wording";

interface NextCardProps {
  answer: Answer;
  wanted: boolean;
  onDeal: (card: string) => void;
}

export function NextCard({ answer, wanted, onDeal }: NextCardProps) {
  const { players, working } = answer;
  const { ranks, low_half: split } = gameNamed(answer.game);
  const street = working.to_come > 1 ? "turn" : "river";
  const { job, told: next, busy } = useAhead("ahead.next_cards", answer, wanted);
  const [chosen, setChosen] = useState(0);
  const isFavourite = (seat: number) =>
    players.every(({ equity }, other) => other === seat || equity < (players[seat]?.equity ?? 0));

  const seat = chosen < players.length ? chosen : 0;

  function cell(card: string): CardCell {
    if (!next) return { caption: "\u00a0", background: "var(--heat-middle)" };
    const equity = next.cards[card]?.[seat];
    if (equity === undefined) return { disabled: true, description: "cannot come", caption: "\u00a0" };
    const all = players.map((player, index) => `seat ${player.row + 1} ${percent(next.cards[card]?.[index] ?? 0)}`);
    return { caption: roughly(equity), background: heatColour(equity), description: all.join(", ") };
  }

  const name = (player: Player) =>
    players.length > 4 ? `${player.row + 1}` : shortHand(player, players.length > 2 ? 5 : 12);
  return (
    <div class="stack next-card" aria-busy={busy}>
      <Choice
        label="Equity of"
        showLabel={players.length < 4}
        value={seat}
        options={players.map((player, value) => ({ value, label: name(player) }))}
        onChange={setChosen}
      />
      <CardGrid
        key={ranks}
        ranks={ranks}
        label={`Equity after each ${street} card`}
        cell={cell}
        onPick={(card) => wanted && next && onDeal(card)}
      />
      <p class="muted small">
        Seat {(players[seat]?.row ?? 0) + 1}’s equity in percent after each {street} card. Choose one to deal it.
        {next?.method === "simulated" && ` Each figure is from at least ${whole(next.deals_each)} simulated deals.`}
      </p>
      <Waiting job={job} label="Counting each next card" />
      {job.last?.outs.map((outs) => (
        <div key={outs.seat} class={next ? "outs" : "outs pending"}>
          <p>
            <strong>Seat {(players[outs.seat]?.row ?? outs.seat) + 1}</strong> is behind
            {isFavourite(outs.seat) && " now, but the favourite"}, with{" "}
            {outs.wins.length > 0 ? counted(outs.wins.length, "out") : "no outs"}
            {split && " to scoop"} on the {street}.
          </p>
          {outs.wins.length > 0 && <Cards cards={outs.wins} size="s" />}
          {outs.ties.length > 0 && (
            <>
              <p>
                {counted(outs.ties.length, "card")} {split ? "win" : "only tie"}
                {outs.ties.length === 1 && "s"}
                {split && " a part of the pot"}.
              </p>
              <Cards cards={outs.ties} size="s" />
            </>
          )}
        </div>
      ))}
    </div>
  );
}

/** A whole percentage that is 0 or 100 only when that is certain. */
function roughly(equity: number): string {
  const near = Math.round(100 * equity);
  return String(equity > 0 && equity < 1 ? Math.min(Math.max(near, 1), 99) : near);
}
