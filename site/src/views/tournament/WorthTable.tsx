import { Amount } from "../../components/Amount";
import { FigureHead } from "../../components/FigureHead";
import type { Worth } from "../../engine/calls";
import { percent } from "../../lib/format";

/** What each stack is worth in prizes, beside a split by chips. */
export function WorthTable({ worth, stale }: { worth: Worth; stale: boolean }) {
  return (
    <section class={`panel stack${stale ? " stale" : ""}`} aria-label="What each stack is worth">
      <h2>What each stack is worth</h2>
      <div class="columns">
        <table class="data fitted tournament-worth">
          <FigureHead name="Player and stack" figures={["By ICM", "By chips"]} />
          <tbody>
            {worth.players.map(({ seat, name, stack, share, value, chip_split }) => (
              <tr key={seat}>
                <th scope="row">
                  {seat} {name && <bdi>{name}</bdi>}
                  <small>
                    <Amount text={stack} /> ({percent(share, 1)})
                  </small>
                </th>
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
          Two ways to make a deal. ICM gives each place to a player in proportion to their chips. A split by chips gives
          each the prize that all are sure of, and shares the rest by chips, up to the first prize.
        </p>
      </div>
    </section>
  );
}
