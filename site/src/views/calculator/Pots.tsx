import { Amount } from "../../components/Amount";
import { Cards } from "../../components/Card";
import { Field, Messages } from "../../components/Field";
import { FigureHead } from "../../components/FigureHead";
import { ListField } from "../../components/ListField";
import type { DealEditor } from "../../deal/editor";
import type { Answer, Pots as CountedPots, SeatResult } from "../../engine/calls";
import { counted, percent } from "../../lib/format";
import type { Amounts } from "./useAmounts";
import { seatTitle, shortHand } from "./wording";

interface PotsProps {
  answer: Answer | undefined;
  stale: boolean;
  editor: DealEditor;
  amounts: Amounts;
}

/** The chips that are no seat's, and the pots that all the chips make. */
export function Pots({ editor, amounts: { refusals, deadMoney }, answer, stale }: PotsProps) {
  const amountField = (name: "folded" | "pot") => ({
    value: editor.table[name],
    readOnly: !editor.current,
    onInput: (text: string) => editor.typeAmount((table) => ({ ...table, [name]: text })),
    onFocus: () => editor.chooser.close(),
    invalid: refusals.some(({ where, unfinished }) => where === name && !unfinished),
    describedBy: refusals.some(({ where }) => where === name) ? "pots-messages" : undefined,
  });
  return (
    <section class="panel stack" aria-labelledby="pots">
      <h2 id="pots" class="panel-title">
        Pots
      </h2>
      <div class="other-chips">
        <ListField label="Dead money" placeholder="As in 50; 3" {...amountField("folded")} />
        <Field label="Already in the pot" placeholder="0" inputMode="decimal" {...amountField("pot")} />
      </div>
      {deadMoney.length > 0 && (
        <p class="small" data-testid="dead-money">
          <span class="muted">Dead money from {counted(deadMoney.length, "player")}:</span> {deadMoney.join(" + ")}
        </p>
      )}
      <Messages id="pots-messages" refusals={refusals.filter(({ row, unfinished }) => row === null || unfinished)} />
      {editor.table.spareChips.length > 0 && (
        <p>
          <button
            type="button"
            class="button small"
            onClick={() => editor.edit((table) => ({ ...table, spareChips: [] }))}
          >
            Drop the chips that have no seat
          </button>
        </p>
      )}
      {answer?.chips && (
        <div class={stale ? "stack stale" : "stack"}>
          <PotList chips={answer.chips} players={answer.players} />
          <Expected chips={answer.chips} players={answer.players} />
        </div>
      )}
    </section>
  );
}

function PotList({ chips, players }: { chips: CountedPots; players: SeatResult[] }) {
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
                  <span class="muted">{seatTitle(players[seat])}</span> {percent(equity[index] ?? 0)}{" "}
                </span>
              ))}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

function Expected({ chips, players }: { chips: CountedPots; players: SeatResult[] }) {
  return (
    <table class="data expected" aria-label="Expected chips">
      <FigureHead name="Seat" figures={["Chips in", "Expected chips"]} />
      <tbody>
        {players.map((player, seat) => {
          const { stake, returned, expected } = chips.players[seat] ?? {};
          return (
            <tr key={player.row}>
              <th scope="row">
                <span class="muted">{player.row + 1}:</span>{" "}
                {player.name ? <span class="named">{player.name}</span> : shortHand(player)}
                {returned && (
                  <div class="muted small">
                    Uncalled bet returned: <Amount text={returned} />
                  </div>
                )}
              </th>
              <td class="num">
                <Amount text={stake} />
              </td>
              <td class="num">
                <Amount text={expected} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
