import { Cards } from "../../components/Card";
import { percent, whole } from "../../format";
import { hrefOf } from "../../link";
import { FigureHead } from "../learn/FigureHead";
import { CardGroup } from "../learn/HandOnBoard";
import type { Fate, Lesson } from "./types";

export function NotEquity({ lesson }: { lesson: Lesson }) {
  const { blind, faceUp, runOuts, fates } = lesson;
  const runOutsThat = (hit: boolean, outcome: Fate["outcome"]) =>
    fates.find((fate) => fate.hit === hit && fate.outcome === outcome)?.count ?? 0;
  return (
    <section class="stack outs-section">
      <h2>Outs are not equity</h2>
      <p class="prose">
        In <a href={hrefOf({ deal: lesson.deal })}>{lesson.deal}</a> the draw has {blind.outs} outs. Among{" "}
        {blind.unseen} unseen cards that is {percent(blind.byRiver.exact, 1)} by the river, where the rule of 4 says{" "}
        {percent(blind.byRiver.rule, 0)}. Its equity is neither: it is <strong>{percent(lesson.equity)}</strong>.
      </p>
      <div class="panel columns">
        <div class="stack">
          <div class="hand-on-board">
            <CardGroup caption="The draw">
              <Cards cards={lesson.hands[0]} />
            </CardGroup>
            <CardGroup caption="Against">
              <Cards cards={lesson.hands[1]} />
            </CardGroup>
            <CardGroup caption="Flop">
              <Cards cards={lesson.board} />
            </CardGroup>
          </div>
          <CardGroup caption={`${blind.outs} outs`}>
            <Cards cards={lesson.outCards} size="s" />
          </CardGroup>
        </div>
        <table class="data small">
          <FigureHead name="The draw" figures={["Run-outs", "Share", "Such as"]} />
          <tbody>
            {fates.map((fate) => (
              <tr key={fate.deal}>
                <th scope="row">{described(fate)}</th>
                <td class="num">{whole(fate.count)}</td>
                <td class="num">{percent(fate.share)}</td>
                <td class="num">
                  <a href={hrefOf({ deal: fate.deal })}>{fate.runOut}</a>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="prose">
        With both hands face up, {faceUp.unseen} cards are unseen and {lesson.hits} of the {runOuts} run-outs hold an
        out ({percent(faceUp.byRiver.exact, 1)}). In {runOutsThat(true, "lose")} of those the draw hits and still loses,
        because the other hand improves too. In {runOutsThat(false, "win")} others it wins without an out. That leaves{" "}
        {lesson.wins} wins in {runOuts}.
      </p>
    </section>
  );
}

function described({ hit, outcome }: Fate): string {
  if (hit) return outcome === "win" ? "Hits an out and wins" : `Hits an out and still ${outcome}s`;
  return outcome === "lose" ? "Misses and loses" : `${outcome === "win" ? "Wins" : "Ties"} without an out`;
}
