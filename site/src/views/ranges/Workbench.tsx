/** The seats' range editors, side by side. Without room for both, it shows one at a time. */

import { Bar } from "../../components/Bar";
import { SeatChoice, SeatName } from "../../deal/SeatChoice";
import { useEngine } from "../../engine";
import type { HitRow, Study } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { Waiting } from "../../engine/Waiting";
import { rareShare } from "../../lib/format";
import { isWide } from "../../lib/width";
import { linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";
import { RowTables } from "../../ranges/Breakdown";
import { RangeEditor } from "../../ranges/RangeEditor";
import { Steps } from "./Steps";
import { chosenStreet, type Side } from "./sides";

/** Brings the editor at this index on show, and once it is drawn gives the focus to a part of it. */
export function showSide(index: number, part: string, scrolls = false): void {
  if (!isWide()) setLink({ seat: index === 1 ? "2" : undefined }, "typing");
  requestAnimationFrame(() => {
    const side = document.querySelectorAll(".study-side")[index];
    side?.querySelector<HTMLElement>(part)?.focus({ preventScroll: true });
    if (scrolls) side?.querySelector(".range-main")?.scrollIntoView({ block: "nearest" });
  });
}

interface WorkbenchProps {
  study: Study;
  sides: Side[];
  deal: string;
  /** As it stood on the open street. */
  stood: string | undefined;
  /** The equities are of earlier input. */
  stale: boolean;
}

export function Workbench({ study, sides, deal, stood, stale }: WorkbenchProps) {
  const wide = isWide();
  const chosen = linkParams().seat === "2" ? 1 : 0;
  const street = chosenStreet(study);
  const opposed = study.seats.every(({ range }) => range);

  function editor(side: Side, index: number) {
    const { id, row, name, draft, range, hands } = side;
    const title = wide ? (
      <h2 class="grow">
        <SeatName seat={side} />
      </h2>
    ) : (
      <SeatChoice label="Range to show" seats={sides} value={chosen} onChange={(at) => showSide(at, ":checked")} />
    );
    const extra = (
      <>
        {!wide && <Steps study={study} sides={[side]} deal={stood} />}
        {street === "preflop" && range?.range && !figuresHidden() && (
          <Hits name={name} range={range.range} game={study.game} />
        )}
      </>
    );
    return (
      // Both stay drawn, so that the page keeps its height from one to the other.
      <section key={id} class="panel study-side" aria-label={`Range of ${name}`} hidden={!wide && index !== chosen}>
        <RangeEditor
          {...{ deal, row, draft }}
          game={gameNamed(study.game)}
          study={{ name, street, opposed, figures: hands, title, extra }}
        />
      </section>
    );
  }

  return <div class={stale ? "workbench recounting" : "workbench"}>{sides.map(editor)}</div>;
}

/** The rows before the flop: how often each comes. */
function Hits({ name, range, game }: { name: string; range: string; game: string }) {
  const job = useEngine("flops.hits", { range, game });
  const line = ({ label, made, share, or_better }: HitRow) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      <td class="num">
        {rareShare(share)}
        <Bar value={share} />
      </td>
      <td class="num">{made && or_better ? rareShare(or_better) : "–"}</td>
    </tr>
  );
  return (
    <RowTables label={`How ${name} flops`} job={job} figures={["Of flops", "Or better"]} line={line}>
      {job.last ? "The range on its own, over every flop." : <Waiting job={job} label="Counting the flops" />}
    </RowTables>
  );
}
