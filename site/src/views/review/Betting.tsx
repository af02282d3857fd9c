import type { BettingAction, ReviewedHand } from "../../engine/calls";
import { capital, money } from "./words";

const VERBS: Record<BettingAction["verb"], string> = {
  ante: "antes",
  post: "posts",
  fold: "folds",
  check: "checks",
  call: "calls",
  bet: "bets",
  raise: "raises to",
  return: "takes back",
};

export function Betting({ hand: { betting, unit }, text }: { hand: ReviewedHand; text: string }) {
  return (
    <div class="stack review-part">
      <h3>The betting</h3>
      <dl class="review-betting small">
        {betting.map(({ street, actions }) => (
          <div key={street}>
            <dt class="muted">{capital(street)}</dt>
            <dd>
              {actions.map(({ name, verb, amount, all_in }, index) => (
                <span key={index}>
                  {index > 0 && ", "}
                  <bdi>{name}</bdi> {VERBS[verb]}
                  {amount > 0 && ` ${money(amount, unit)}`}
                  {all_in && " all-in"}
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
