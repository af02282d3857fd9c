import { Bar } from "../../components/Bar";
import { Field } from "../../components/Field";
import type { Player } from "../../engine/calls";
import { percent } from "../../lib/format";
import { type Editing, PlaceError, PlaceField, SeatCards } from "./Places";
import { SeatMenu } from "./SeatMenu";

interface SeatRowProps {
  editing: Editing;
  row: number;
  player: Player | undefined;
  /** The figures are for earlier input. */
  stale: boolean;
  estimate: boolean;
  stakeError: string | undefined;
}

export function SeatRow({ editing, row, player, stale, estimate, stakeError }: SeatRowProps) {
  const { draft, chooser } = editing;
  const reading = draft.readings.get(row);
  const figure = (name: "equity" | "win" | "tie") =>
    player ? <span data-testid={name}>{percent(player[name])}</span> : <span class="muted">–</span>;
  const dim = stale ? " stale" : "";

  return (
    <li class="seat">
      <span class="seat-number" aria-hidden="true">
        {row + 1}
      </span>
      <SeatCards editing={editing} row={row} />
      <PlaceField editing={editing} place={row} placeholder="Hand or range" />
      <p class={`seat-equity${dim}${estimate ? " estimate" : ""}`}>
        <span class="visually-hidden">{estimate ? "Estimated equity " : "Equity "}</span>
        {figure("equity")}
      </p>
      <p class={`holding${dim}`}>{reading?.text ? player?.holding : "Empty seat"}</p>
      <div class={`seat-shares${dim}`}>
        <Bar value={player?.equity ?? 0} part={player && player.equity - player.win} />
        <span>Win {figure("win")}</span> <span>Tie {figure("tie")}</span>
      </div>
      <SeatMenu editing={editing} row={row} />
      {draft.stakes && (
        <Field
          class="seat-stake"
          label={`Stake of seat ${row + 1}`}
          inputMode="decimal"
          error={stakeError}
          value={draft.stakes[row] ?? ""}
          onInput={(stake) => draft.setStake(row, stake)}
          onFocus={chooser.close}
        />
      )}
      <PlaceError fault={editing.fault} place={row} />
    </li>
  );
}
