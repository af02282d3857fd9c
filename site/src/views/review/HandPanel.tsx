import { Cards } from "../../components/Card";
import { Messages } from "../../components/Field";
import type { Job } from "../../engine";
import type { ReviewedHand } from "../../engine/calls";
import { Betting } from "./Betting";
import { Calls } from "./Calls";
import { Players } from "./Players";
import { Pots } from "./Pots";
import { Streets } from "./Streets";
import { Working } from "./Working";
import { money } from "./words";

export function HandPanel({ job, text }: { job: Job<ReviewedHand>; text: string }) {
  const hand = job.value;
  return (
    <section class="panel review-hand" aria-label="The hand">
      <Working job={job} label="Counting" />
      <Messages error={job.error?.message} />
      {hand && (
        <>
          <div class="stack review-top">
            <div class="review-heading">
              <div>
                <h2 class="review-verdict">{verdict(hand)}</h2>
                <p class="muted small review-origin">
                  {origin(hand).map((part) => (
                    <span key={part}>{part}</span>
                  ))}
                </p>
              </div>
              <div class="review-boards">
                {hand.boards.map((board) => (
                  <Cards key={board} cards={board} />
                ))}
              </div>
            </div>
            <Messages notes={hand.notes} />
          </div>
          <div class="review-parts">
            <div>
              <Players hand={hand} />
              {hand.streets.length > 0 && <Streets hand={hand} />}
              {hand.pots_link && <Pots hand={hand} link={hand.pots_link} />}
            </div>
            <div>
              {hand.calls.length > 0 && <Calls hand={hand} />}
              <Betting hand={hand} text={text} />
            </div>
          </div>
        </>
      )}
    </section>
  );
}

/** How the hand ended for its hero, or else for its biggest winner. */
export function verdict({ players, hero, unit }: ReviewedHand): string {
  const winner = players.reduce((best, player) => (player.net > best.net ? player : best));
  const { name, net, expected, stake } = players.find((player) => player.name === hero) ?? winner;
  const result =
    net === 0 ? `${name} broke even` : `${name} ${net > 0 ? "gained" : "lost"} ${money(Math.abs(net), unit)}`;
  if (expected === null) return result;
  const worth = expected - stake;
  return `${result}, and could expect to ${worth < 0 ? "lose" : "gain"} ${money(Math.abs(worth), unit)}`;
}

function origin({ site, number, time, pot, rake, unit }: ReviewedHand): string[] {
  const sums = `Pot ${money(pot, unit)}${rake ? `, rake ${money(rake, unit)}` : ""}`;
  return [sums, `${site} ${number && `#${number}`}`.trim(), time.slice(0, 16)].filter(Boolean);
}
