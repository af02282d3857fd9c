import { useState } from "preact/hooks";
import { Cards } from "../../components/Card";
import { Messages } from "../../components/Field";
import { NextCardGrid } from "../../deal/NextCardGrid";
import { SeatChoice, SeatName, seatTitle } from "../../deal/SeatChoice";
import type { Answer } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { Waiting } from "../../engine/Waiting";
import { counted, percent, whole } from "../../lib/format";
import { useAhead } from "./Panel";

interface NextCardProps {
  answer: Answer;
  wanted: boolean;
  onDeal: (card: string) => void;
}

export function NextCard({ answer, wanted, onDeal }: NextCardProps) {
  const { players, working } = answer;
  const { ranks } = gameNamed(answer.game);
  const street = working.to_come > 1 ? "turn" : "river";
  const { job, told: next, busy } = useAhead("ahead.next_cards", answer, wanted);
  const [chosen, setChosen] = useState(0);
  const seat = chosen < players.length ? chosen : 0;
  return (
    <div class="stack next-card" aria-busy={busy}>
      <SeatChoice label="Equity of" seats={players} value={seat} onChange={setChosen} />
      <NextCardGrid
        ranks={ranks}
        street={street}
        cards={next?.cards}
        seat={seat}
        rows={players.map(({ row }) => row)}
        now={players[seat]?.equity ?? 0}
        describe={(all) =>
          players.map((player, at) => `${player.name ?? `seat ${player.row + 1}`} ${percent(all[at] ?? 0)}`).join(", ")
        }
        onPick={(card) => wanted && next && onDeal(card)}
      />
      <p class="muted small">
        {seatTitle(players[seat])}’s equity in percent after each {street} card, in the colour of the seat that gains.
        Choose one to deal it.
        {next?.deals_each && ` Each figure is from at least ${whole(next.deals_each)} simulated deals.`}
      </p>
      <Messages notes={next?.notes} />
      <Waiting job={job} label="Counting each next card" />
    </div>
  );
}

/** The cards that would put each seat ahead, if it is behind and has any. */
export function Outs({ answer: { outs, players, game }, stale }: { answer: Answer; stale: boolean }) {
  const split = gameNamed(game).low_half;
  const live = outs.filter(({ wins, ties }) => wins.length + ties.length > 0);
  if (live.length === 0) return null;
  return (
    <section class={`panel stack${stale ? " stale" : ""}`} aria-label="Outs">
      {live.map(({ seat, wins, ties }) => (
        <div key={seat} class="stack tight small">
          <p>
            <SeatName seat={players[seat]} /> has {wins.length > 0 ? counted(wins.length, "out") : "no outs"}
            {split && " to scoop"}
          </p>
          {wins.length > 0 && <Cards cards={wins} size="s" />}
          {ties.length > 0 && (
            <>
              <p class="muted">
                and {counted(ties.length, "card")} {split ? "for a part of the pot" : "to tie"}
              </p>
              <Cards cards={ties} size="s" />
            </>
          )}
        </div>
      ))}
    </section>
  );
}
