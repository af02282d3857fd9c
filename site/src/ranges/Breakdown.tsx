import { Bar } from "../components/Bar";
import { useEngine } from "../engine";
import type { StandingRow } from "../engine/calls";
import { percent, whole } from "../lib/format";
import { comboCount } from "./cells";
import type { RangeDraft } from "./draft";

interface BreakdownProps {
  draft: RangeDraft;
  deal: string;
  row: number;
  within: string | undefined;
  /** A flop, a turn or a river. */
  board: string;
  game: string;
}

/** The range's made hands and draws. Ticking rows narrows it, and the rest stay on show so that more can be ticked. */
export function Breakdown({ draft, deal, row, within, board, game }: BreakdownProps) {
  const { from, rows: ticked } = draft.narrowingOn(board);
  const job = useEngine("ranges.standing", { text: from, deal, row, within });
  const current = job.value !== undefined && draft.marks.length === 0;

  function table(title: string, rows: StandingRow[] = []) {
    if (rows.length === 0) return null;
    return (
      <table class="data">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col" class="num">
              Combos
            </th>
            <th scope="col" class="num">
              % of range
            </th>
          </tr>
        </thead>
        <tbody>{rows.map(line)}</tbody>
      </table>
    );
  }

  function line({ name, label, combos, share }: StandingRow) {
    const checked = ticked.includes(name);
    const held = combos > 0 && !job.error;
    const others = ticked.filter((other) => other !== name);
    return (
      <tr key={name} class={held ? undefined : "muted"}>
        <th scope="row">
          <label>
            <input
              type="checkbox"
              checked={checked}
              disabled={!held && !checked}
              onChange={() => draft.narrow(board, checked ? others : [...others, name], game)}
            />
            {label}
          </label>
        </th>
        <td class="num">{held && whole(comboCount(combos))}</td>
        <td class="num">
          {held ? percent(share, 1) : "–"}
          <Bar value={held ? share : 0} />
        </td>
      </tr>
    );
  }

  return (
    <section
      class={`breakdown${current ? "" : " stale"}`}
      aria-label="Range breakdown"
      aria-busy={job.state === "working"}
    >
      <h3>Range breakdown</h3>
      {table("Made hands", job.last?.made)}
      {table("Draws", job.last?.draws)}
      <p class="small muted">
        Tick rows to keep only them, and untick them to go back. The figures are of the range before any tick.
      </p>
    </section>
  );
}
