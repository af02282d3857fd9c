import { Bar } from "../components/Bar";
import { FigureHead } from "../components/FigureHead";
import { useEngine } from "../engine";
import type { StandingRow, Study } from "../engine/calls";
import { comboCount, percent, roughly } from "../lib/format";
import type { RangeDraft } from "./draft";

interface BreakdownProps {
  draft: RangeDraft;
  /** On a flop, a turn or a river. */
  deal: string;
  row: number;
  within: string | undefined;
  /** The street that is open, or none for the board's last. */
  street: Study["street"] | undefined;
  /** The name of the street that the engine last found there. */
  shownOn: string;
}

/** The range's made hands and draws. Ticking rows writes its line, and the rest stay on show to be ticked too. */
export function Breakdown({ draft, deal, row, within, street, shownOn }: BreakdownProps) {
  const job = useEngine("breakdown.rows", { text: draft.text, deal, row, within, street });
  if (job.value || job.error) draft.sorted();
  const current = job.value !== undefined && draft.marks.length === 0;

  function table(title: string, made: boolean) {
    const rows = job.last?.filter((each) => each.made === made) ?? [];
    if (rows.length === 0) return null;
    return (
      <table class="data">
        <FigureHead name={title} figures={["Combos", "% of range"]} />
        <tbody>{rows.map(line)}</tbody>
      </table>
    );
  }

  function line({ name, label, combos, share, kept, ...settled }: StandingRow) {
    const frequency = draft.ticks[name] ?? settled.frequency;
    const held = combos > 0 && !job.error;
    const tick = () => draft.tick({ deal, row, name, street, weight: frequency > 0 ? 0 : draft.brush.value });
    return (
      <tr key={name} class={held ? undefined : "muted"}>
        <th scope="row">
          <label>
            <input
              type="checkbox"
              checked={frequency > 0}
              disabled={!!job.error || (!held && frequency === 0)}
              onChange={tick}
            />
            {label}
            <Frequency value={frequency} />
          </label>
        </th>
        <td class="num">{held && comboCount(combos)}</td>
        <td class="num">
          {held ? percent(share, 1) : "–"}
          <Bar value={held ? share : 0} part={share - kept} />
        </td>
      </tr>
    );
  }

  return (
    <section
      class={`stack breakdown${current ? "" : " stale"}`}
      aria-label="Range breakdown"
      aria-busy={job.state === "working"}
    >
      <h3>Range breakdown</h3>
      {table("Made hands", true)}
      {table("Draws", false)}
      <p class="small muted">
        Tick the rows that go on from the {shownOn}, each at the chosen weight. The range itself stays whole. Clearing
        it or loading another drops the ticks.
      </p>
    </section>
  );
}

/** That of a tick which keeps only a part of its row. */
export function Frequency({ value }: { value: number }) {
  return value > 0 && value < 1 ? <span class="frequency">{roughly(value)}%</span> : null;
}
