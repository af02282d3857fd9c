import { Cards } from "../../components/Card";
import { Figure } from "../../components/Figure";
import type { ReviewedCall, ReviewedHand } from "../../engine/calls";
import { percent } from "../../lib/format";
import { hrefOf } from "../../link";
import { SeatCards } from "./parts";
import { gain, gainClass, money, when } from "./words";

export function Calls({ hand: { calls, hero, unit, game } }: { hand: ReviewedHand }) {
  return (
    <div class="stack review-part">
      <h3>{hero === null ? "Calls by those whose cards were seen" : "The price of each call"}</h3>
      <ol class="review-calls">
        {calls.map((call, index) => (
          <CallItem key={index} call={call} unit={unit} game={game} />
        ))}
      </ol>
      <p class="muted small">
        {calls.some((call) => call.worth) &&
          "Equity is against those who had matched the bet. EV is the gain over folding, before rake and with no more betting. "}
        {calls.every((call) => call.worth)
          ? "A decision is better judged against a range: open it and swap one in."
          : "Against cards that were never shown there is only the price. The range that you give them decides the rest."}
      </p>
    </div>
  );
}

function CallItem({ call, unit, game }: { call: ReviewedCall; unit: string; game: string }) {
  const { worth } = call;
  const moment = `${money(call.amount, unit)} ${when(call.street)}`;
  return (
    <li class="stack">
      <p>
        <bdi>{call.player}</bdi> called <b>{moment}</b>, for a pot of {money(call.pot, unit)}.
      </p>
      <div class="row muted small">
        {call.seats.map((seat, place) => (
          <span class="review-cards" key={seat.name}>
            {place > 0 && "vs "}
            <SeatCards cards={seat.cards} game={game} />
          </span>
        ))}
        {call.board && (
          <span class="review-cards">
            on <Cards cards={call.board} size="s" />
          </span>
        )}
      </div>
      <dl class="review-figures">
        <Figure name="Needed" value={percent(call.needed)} />
        {worth && (
          <Figure name={worth.exact ? "Had" : "Had about"} value={percent(worth.equity, worth.exact ? 2 : 1)} />
        )}
        {worth && <Figure name="EV" value={gain(worth.ev, unit)} class={gainClass(worth.ev)} />}
      </dl>
      {worth ? (
        <div class="row">
          {call.spot && (
            <a class="button small" href={hrefOf(call.spot)} aria-label={`Spot check of the call of ${moment}`}>
              Spot check
            </a>
          )}
          <a class="button small" href={hrefOf(call.calculator)} aria-label={`Calculator at the call of ${moment}`}>
            Calculator
          </a>
        </div>
      ) : (
        <div class="row">
          <a
            class="button small"
            href={hrefOf(call.spot ?? call.calculator)}
            aria-label={`Put them on a range for the call of ${moment}`}
          >
            Put them on a range
          </a>
        </div>
      )}
    </li>
  );
}
