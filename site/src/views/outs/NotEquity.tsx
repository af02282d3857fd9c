import { Cards } from "../../components/Card";
import { FigureHead } from "../../components/FigureHead";
import { CardGroup } from "../../components/HandOnBoard";
import type { OutsLesson, RunOutGroup } from "../../engine/calls";
import { percent, whole } from "../../lib/format";
import { hrefOf } from "../../link";

export function NotEquity({ lesson }: { lesson: OutsLesson }) {
  const { blind, face_up, run_outs, groups } = lesson;
  const runOutsThat = (hit: boolean, outcome: RunOutGroup["outcome"]) =>
    groups.find((fate) => fate.hit === hit && fate.outcome === outcome)?.count ?? 0;
  return (
    <section class="stack outs-section">
      <h2>Outs are not equity</h2>
      <p class="prose">
        In <a href={hrefOf({ deal: lesson.deal })}>{lesson.deal}</a> the draw has {blind.outs} outs. Among{" "}
        {blind.unseen} unseen cards that is {percent(blind.by_river.exact, 1)} by the river, where the rule of 4 says{" "}
        {percent(blind.by_river.rule, 0)}. Its equity is neither: it is <strong>{percent(lesson.equity)}</strong>.
      </p>
      <div class="panel columns">
        <div class="stack">
          <div class="hand-on-board">
            <CardGroup caption="The draw">
              <Cards cards={lesson.hands[0] ?? ""} />
            </CardGroup>
            <CardGroup caption="Against">
              <Cards cards={lesson.hands[1] ?? ""} />
            </CardGroup>
            <CardGroup caption="Flop">
              <Cards cards={lesson.board} />
            </CardGroup>
          </div>
          <CardGroup caption={`${blind.outs} outs`}>
            <Cards cards={lesson.out_cards} size="s" />
          </CardGroup>
        </div>
        <table class="data small">
          <FigureHead name="The draw" figures={["Run-outs", "Share", "Such as"]} />
          <tbody>
            {groups.map((fate) => (
              <tr key={fate.deal}>
                <th scope="row">{described(fate)}</th>
                <td class="num">{whole(fate.count)}</td>
                <td class="num">{percent(fate.share)}</td>
                <td class="num">
                  <a href={hrefOf({ deal: fate.deal })}>{fate.run_out}</a>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="prose">
        With both hands face up, {face_up.unseen} cards are unseen and {lesson.hits} of the {run_outs} run-outs hold an
        out ({percent(face_up.by_river.exact, 1)}). In {runOutsThat(true, "lose")} of those the draw hits and still
        loses, because the other hand improves too. In {runOutsThat(false, "win")} others it wins without an out. That
        leaves {lesson.wins} wins in {run_outs}.
      </p>
    </section>
  );
}

function described({ hit, outcome }: RunOutGroup): string {
  if (hit) return outcome === "win" ? "Hits an out and wins" : `Hits an out and still ${outcome}s`;
  return outcome === "lose" ? "Misses and loses" : `${outcome === "win" ? "Wins" : "Ties"} without an out`;
}
