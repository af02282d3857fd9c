import { useLayoutEffect, useRef } from "preact/hooks";
import { Cards } from "../../components/Card";
import { Messages } from "../../components/Field";
import type { Job } from "../../engine";
import type { BettingAction, ReviewedHand } from "../../engine/calls";
import { Calls } from "./Calls";
import { Players, Pots, Streets } from "./HandTables";
import { Working } from "./parts";
import { capital, gain, money } from "./words";

interface HandPanelProps {
  job: Job<unknown>;
  hand: ReviewedHand | undefined;
  text: string;
}

/** Beside the list the panel scrolls by itself, and the browser restores only the window's place. */
const scrolled = new WeakMap<ReviewedHand, number>();

export function HandPanel({ job, hand, text }: HandPanelProps) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, (hand && scrolled.get(hand)) ?? 0);
  }, [hand]);
  // On a click too, since the event of the last scroll may come only when a link has taken the panel away.
  const keepPlace = () => hand && panel.current && scrolled.set(hand, panel.current.scrollTop);
  return (
    <section
      class="panel review-hand"
      aria-label="The hand"
      ref={panel}
      onScroll={keepPlace}
      onClickCapture={keepPlace}
    >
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
  const { name, net, all_in_ev } = players.find((player) => player.name === hero) ?? winner;
  const result =
    net === 0 ? `${name} broke even` : `${name} ${net > 0 ? "gained" : "lost"} ${money(Math.abs(net), unit)}`;
  return all_in_ev === null ? result : `${result}, with an all-in EV of ${gain(all_in_ev, unit)}`;
}

function origin({ site, number, time, pot, rake, unit }: ReviewedHand): string[] {
  const sums = `Pot ${money(pot, unit)}${rake ? `, rake ${money(rake, unit)}` : ""}`;
  return [sums, `${site} ${number && `#${number}`}`.trim(), time.slice(0, 16)].filter(Boolean);
}

const VERBS: Record<Exclude<BettingAction["verb"], "return">, string> = {
  ante: "antes",
  post: "posts",
  fold: "folds",
  check: "checks",
  call: "calls",
  bet: "bets",
  raise: "raises to",
};

function Betting({ hand: { betting, unit }, text }: { hand: ReviewedHand; text: string }) {
  return (
    <div class="stack review-part">
      <h3>The betting</h3>
      <dl class="review-betting small">
        {betting.map(({ street, actions }) => (
          <div key={street}>
            <dt class="muted">{capital(street)}</dt>
            <dd>
              {actions.map((action, index) => (
                <span key={index}>
                  {index > 0 && ", "}
                  <Action action={action} unit={unit} />
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <details class="small">
        <summary>The history as written</summary>
        <pre class="review-text">{text.trim()}</pre>
      </details>
    </div>
  );
}

function Action({ action: { name, verb, amount, all_in }, unit }: { action: BettingAction; unit: string }) {
  if (verb === "return") {
    return (
      <>
        uncalled bet of {money(amount, unit)} returned to <bdi>{name}</bdi>
      </>
    );
  }
  return (
    <>
      <bdi>{name}</bdi> {VERBS[verb]}
      {amount > 0 && ` ${money(amount, unit)}`}
      {all_in && " all-in"}
    </>
  );
}
