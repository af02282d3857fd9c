import { Cards } from "../../components/Card";
import { FigureHead } from "../../components/FigureHead";
import type { Chance, CommonDraw } from "../../engine/calls";
import { percent, whole } from "../../lib/format";
import { hrefOf } from "../../link";

/** As in 31% pot. Rounded down, since a bet a little larger cannot be called. */
export function largest_bet({ largest_bet: share }: Chance): string {
  return share === null ? "any bet" : `${whole(Math.floor(100 * share + 1e-9))}% pot`;
}

export function CommonDraws({ draws }: { draws: readonly CommonDraw[] }) {
  return (
    <section class="stack outs-section">
      <h2>Common draws</h2>
      <p class="prose">
        Under each chance is the largest bet that the draw can call on the flop, as a share of the pot before the bet,
        if every out wins and nothing else does. Go by the river only when the call puts someone all in: otherwise the
        bet buys one card. From 50% up, any bet can be called.
      </p>
      <div class="panel">
        <table class="data common-draws">
          <FigureHead name="Draw" figures={["Outs", "Next card", "By the river"]} />
          <tbody>
            {draws.map((draw) => (
              <tr key={draw.name}>
                <th scope="row">
                  <div>
                    <a href={hrefOf({ deal: draw.deal })}>{draw.name}</a>
                    <span class="draw-cards">
                      <Cards cards={draw.hands[0] ?? ""} size="s" />
                      <span class="visually-hidden">on</span>
                      <Cards cards={draw.board} size="s" />
                    </span>
                  </div>
                </th>
                <td class="num">{draw.outs}</td>
                <ChanceCell chance={draw.next_card} />
                <ChanceCell chance={draw.by_river} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function ChanceCell({ chance }: { chance: Chance }) {
  return (
    <td class="num">
      {percent(chance.exact, 1)} <small class="muted">{largest_bet(chance)}</small>
    </td>
  );
}
