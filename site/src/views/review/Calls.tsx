import { Cards } from "../../components/Card";
import type { ReviewedCall, ReviewedHand } from "../../engine/calls";
import { percent } from "../../lib/format";
import { hrefOf } from "../../link";
import { Figures, isUnseen, SeatCards } from "./parts";
import { gain, gainClass, money, when } from "./words";

export function Calls({ hand: { calls, hero, unit, seats } }: { hand: ReviewedHand }) {
  // Where the streets have an unseen hand, the reader has been told already how it counts.
  const unseenOnlyHere = calls.some((call) => call.seats.some(isUnseen)) && !seats.some(isUnseen);
  return (
    <div class="stack review-part">
      <h3>{hero === null ? "Calls by those whose cards were seen" : "The price of each call"}</h3>
      <ol class="review-calls">
        {calls.map((call, index) => (
          <CallItem key={index} call={call} unit={unit} />
        ))}
      </ol>
      <p class="muted small">
        Equity is against those who had matched the bet
        {unseenOnlyHere && ", with any two cards for a hand that was never shown"}. EV is the gain over folding, before
        rake and with no more betting. A decision is better judged against a range: open it and swap one in.
      </p>
    </div>
  );
}

function CallItem({ call, unit }: { call: ReviewedCall; unit: string }) {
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
            <SeatCards cards={seat.cards} />
          </span>
        ))}
        {call.board && (
          <span class="review-cards">
            on <Cards cards={call.board} size="s" />
          </span>
        )}
      </div>
      <Figures
        figures={[
          { name: "Needed", value: percent(call.needed) },
          { name: call.exact ? "Had" : "Had about", value: percent(call.equity, call.exact ? 2 : 1) },
          { name: "EV", value: gain(call.ev, unit), class: gainClass(call.ev) },
        ]}
      />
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
    </li>
  );
}
