import { Amount } from "../../components/Amount";
import { FigureHead } from "../../components/FigureHead";
import type { Worth } from "../../engine/calls";
import { percent } from "../../lib/format";

interface WorthTableProps {
  worth: Worth;
  stale: boolean;
}

/** What each stack is worth in prizes, beside a split by chips. */
export function WorthTable({ worth, stale }: WorthTableProps) {
  return (
    <section class={`panel stack${stale ? " stale" : ""}`} aria-label="What each stack is worth">
      <h2>What each stack is worth</h2>
      <table class="data tournament-worth">
        <FigureHead name="Player" figures={["Stack", "By ICM", "By chips"]} />
        <tbody>
          {worth.players.map(({ seat, name, stack, share, value, chip_split }) => (
            <tr key={seat}>
              <th scope="row">
                {seat} {name && <span class="named">{name}</span>}
              </th>
              <td class="num">
                <Amount text={stack} /> <small class="muted">{percent(share, 1)}</small>
              </td>
              <td class="num" data-testid="worth">
                <Amount text={value} />
              </td>
              <td class="num" data-testid="chip-split">
                <Amount text={chip_split} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small muted">
        Two ways to make a deal. ICM gives each player first place in proportion to their chips, and each later place
        likewise. A split by chips gives each the prize that all are sure of, and shares the rest by chips, up to the
        first prize.
      </p>
    </section>
  );
}
