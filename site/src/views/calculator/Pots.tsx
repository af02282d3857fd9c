import { Cards } from "../../components/Card";
import { Field, faultProps, Messages } from "../../components/Field";
import type { Answer, Chips, Player } from "../../engine/calls";
import { percent } from "../../lib/format";
import { type Params, setLink } from "../../link";
import { stakeRowOf } from "./fault";
import { joinStakes, splitStakes } from "./stakes";
import type { Draft } from "./useDraft";
import { shortHand } from "./wording";

interface PotsProps {
  params: Params;
  answer: Answer | undefined;
  stale: boolean;
  draft: Draft;
}

/** The chips that no seat's stake covers, and the pots that all the chips make. */
export function Pots({ params, answer, stale, draft }: PotsProps) {
  const refusal = answer?.chips_refusal;
  const rows = draft.parts.seats.length;
  const stakes = draft.stakes ?? [];
  const folded = splitStakes(params.folded ?? "").filter((stake) => stake.trim());
  const at = (where: string) => faultProps(refusal?.where === where ? refusal : undefined);
  const amountField = (name: "folded" | "pot") => ({
    value: params[name] ?? "",
    onInput: (text: string) => setLink({ [name]: text || undefined }, "typing"),
    ...at(name),
  });
  return (
    <section class="panel stack" aria-labelledby="pots">
      <h2 id="pots" class="panel-title">
        Pots
      </h2>
      {(refusal?.unfinished || stakeRowOf(refusal) === undefined) && <Messages {...at("stakes")} />}
      {stakes.length > rows && (
        <p>
          <button
            type="button"
            class="button small"
            onClick={() => setLink({ stakes: joinStakes(stakes.slice(0, rows)) })}
          >
            Drop the stakes that have no seat
          </button>
        </p>
      )}
      <div class="other-chips">
        <Field
          label="Folded stakes"
          placeholder="As in 50, 3"
          notes={folded.length > 1 ? [`Read as ${folded.join(" + ")}`] : []}
          {...amountField("folded")}
        />
        <Field label="Already in the pot" placeholder="0" inputMode="decimal" {...amountField("pot")} />
      </div>
      {answer?.chips && (
        <div class={stale ? "stack stale" : "stack"}>
          <PotList chips={answer.chips} players={answer.players} />
          <Expected chips={answer.chips} players={answer.players} />
        </div>
      )}
    </section>
  );
}

function PotList({ chips, players }: { chips: Chips; players: Player[] }) {
  return (
    <ul class="pots">
      {chips.pots.map(({ name, amount, seats, equity, award }) => (
        <li key={name}>
          <h3>
            {name} <span>{amount}</span>
          </h3>
          {award ? (
            <>
              <p>{award.sentence}</p>
              <p class="row">
                {award.fives.map((five, winner) => (
                  <Cards key={winner} cards={five} size="s" />
                ))}
              </p>
            </>
          ) : (
            <p class="pot-shares">
              {seats.map((seat, index) => (
                <span key={seat}>
                  <span class="muted">Seat {(players[seat]?.row ?? seat) + 1}</span> {percent(equity[index] ?? 0)}{" "}
                </span>
              ))}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

function Expected({ chips, players }: { chips: Chips; players: Player[] }) {
  return (
    <table class="data" aria-label="Expected chips">
      <thead>
        <tr>
          <th scope="col">Seat</th>
          <th scope="col" class="num">
            Stake
          </th>
          <th scope="col" class="num">
            Expected chips
          </th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, seat) => {
          const { stake, returned, expected } = chips.players[seat] ?? {};
          return (
            <tr key={player.row}>
              <th scope="row">
                <span class="muted">{player.row + 1}:</span> {shortHand(player)}
                {returned && <div class="muted small">{returned} uncalled, returned</div>}
              </th>
              <td class="num">{stake}</td>
              <td class="num">{expected}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
