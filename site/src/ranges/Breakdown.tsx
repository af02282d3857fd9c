import type { ComponentChildren } from "preact";
import { Bar } from "../components/Bar";
import { FigureHead } from "../components/FigureHead";
import type { Job } from "../engine";
import type { StandingRow } from "../engine/calls";
import { comboCount, percent, roughly } from "../lib/format";
import type { RangeDraft } from "./draft";

interface RowTablesProps<Row> {
  label: string;
  job: Job<Row[]>;
  figures: string[];
  line: (row: Row) => ComponentChildren;
  /** What the figures are. */
  children: ComponentChildren;
}

/** The made hands beside the draws. */
export function RowTables<Row extends { made: boolean }>({ label, job, figures, line, children }: RowTablesProps<Row>) {
  function table(title: string, made: boolean) {
    const rows = job.last?.filter((each) => each.made === made) ?? [];
    if (rows.length === 0) return null;
    return (
      <table class="data">
        <FigureHead name={title} figures={figures} />
        <tbody>{rows.map(line)}</tbody>
      </table>
    );
  }
  return (
    <section class={job.value ? "breakdown" : "breakdown stale"} aria-label={label} aria-busy={job.state === "working"}>
      {table("Made hands", true)}
      {table("Draws", false)}
      <div class="small muted">{children}</div>
    </section>
  );
}

interface BreakdownProps {
  label: string;
  job: Job<StandingRow[]>;
  draft: RangeDraft;
  street: string;
  /** Each row's equity, if there is a column for it. */
  equities: Record<string, number> | undefined;
  onTick: (name: string, weight: number) => void;
  /** The row whose hands alone the grid shows. */
  only: string | undefined;
  onOnly: (name: string | undefined) => void;
  /** The row whose name is under the mouse. */
  onHover: (name: string | undefined) => void;
}

/** The range's made hands and draws. Ticking rows writes its line, and the rest stay on show to be ticked too. */
export function Breakdown({ label, job, draft, street, equities, onTick, only, onOnly, onHover }: BreakdownProps) {
  function line({ name, label, combos, share, kept, frequency }: StandingRow) {
    const weight = draft.ticks[name] ?? frequency;
    const held = combos > 0 && !job.error;
    const equity = held ? equities?.[name] : undefined;
    return (
      <tr key={name} class={held ? undefined : "muted"}>
        <th scope="row" aria-label={label}>
          <label>
            <input
              type="checkbox"
              aria-label={label}
              checked={weight > 0}
              disabled={!!job.error || (!held && weight === 0)}
              onChange={() => onTick(name, weight > 0 ? 0 : draft.brush.value)}
            />
          </label>
          <button
            type="button"
            disabled={!held}
            aria-pressed={only === name}
            onClick={() => onOnly(only === name ? undefined : name)}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && onHover(name)}
            onPointerLeave={() => onHover(undefined)}
          >
            {label} {weight > 0 && weight < 1 && <b class="frequency">{roughly(weight)}%</b>}
          </button>
        </th>
        <td class="num">{held && comboCount(combos)}</td>
        <td class="num">
          {held ? percent(share, 1) : "–"}
          <Bar value={held ? share : 0} part={share - kept} />
        </td>
        {equities && <td class="num row-equity">{equity !== undefined && percent(equity, 1)}</td>}
      </tr>
    );
  }

  return (
    <RowTables {...{ label, job, line }} figures={["Combos", "% of range", ...(equities ? ["Equity"] : [])]}>
      Tick the rows that go on from the {street}. Tap a name to see its hands.
    </RowTables>
  );
}
