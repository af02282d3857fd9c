import { useState } from "preact/hooks";
import { Cards } from "../../components/Card";
import { Choice } from "../../components/Choice";
import { Messages } from "../../components/Field";
import { NextCardGrid } from "../../deal/NextCardGrid";
import type { Answer, SeatResult } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { Waiting } from "../../engine/Waiting";
import { counted, percent, whole } from "../../lib/format";
import { useAhead } from "./Panel";
import { seatTitle, shortHand } from "./wording";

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

  const name = (player: SeatResult) =>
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
      <NextCardGrid
        ranks={ranks}
        street={street}
        cards={next?.cards}
        seat={seat}
        now={players[seat]?.equity ?? 0}
        describe={(all) =>
          players.map((player, at) => `${player.name ?? `seat ${player.row + 1}`} ${percent(all[at] ?? 0)}`).join(", ")
        }
        onPick={(card) => wanted && next && onDeal(card)}
      />
      <p class="muted small">
        {seatTitle(players[seat])}’s equity in percent after each {street} card: orange where it gains, and blue where
        it loses. Choose one to deal it.
        {next?.deals_each && ` Each figure is from at least ${whole(next.deals_each)} simulated deals.`}
      </p>
      <Messages notes={next?.notes} />
      <Waiting job={job} label="Counting each next card" />
      {job.last?.outs.map((outs) => (
        <div key={outs.seat} class={next ? "outs" : "outs pending"}>
          <p>
            <strong>{seatTitle(players[outs.seat])}</strong> is behind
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
