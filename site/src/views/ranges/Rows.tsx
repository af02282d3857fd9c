/** The table between the grids: the rows on a board, or before the flop how often each comes. */

import type { ComponentChildren } from "preact";
import { Bar } from "../../components/Bar";
import { useEngine } from "../../engine";
import type { HitRow, Study, StudyRow } from "../../engine/calls";
import { Waiting } from "../../engine/Waiting";
import { comboCount, percent, rareShare } from "../../lib/format";
import { Frequency } from "../../ranges/Breakdown";
import type { Side } from "./sides";

interface FrameProps {
  label: string;
  sides: Side[];
  /** The headings under each seat's name. */
  columns: string[];
  made: ComponentChildren[];
  draws: ComponentChildren[];
}

function Frame({ label, sides, columns, made, draws }: FrameProps) {
  const part = (title: string, rows: ComponentChildren[]) =>
    rows.length > 0 && (
      <tbody>
        <tr class="headings">
          <th scope="col">{title}</th>
          {sides.flatMap(({ id }) =>
            columns.map((column, at) => (
              <th key={`${id} ${column}`} scope="col" class={at === 0 ? "num first" : "num"}>
                {column}
              </th>
            )),
          )}
        </tr>
        {rows}
      </tbody>
    );
  return (
    <table class="data" aria-label={label}>
      {sides.length > 1 && (
        <thead>
          <tr>
            <td />
            {sides.map(({ id, name }) => (
              <th key={id} scope="colgroup" colSpan={columns.length} class="first">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
      )}
      {part("Made hands", made)}
      {part("Draws", draws)}
    </table>
  );
}

interface RowsProps {
  study: Study;
  sides: Side[];
  deal: string;
  /** The frequency of a new tick. */
  weight: number;
  equitiesStale: boolean;
  only: string | undefined;
  onOnly: (name: string | undefined) => void;
  /** The row whose name is under the mouse. */
  onHover: (name: string | undefined) => void;
}

function rowOf({ range }: Side, name: string): StudyRow | undefined {
  return range?.rows.find((row) => row.name === name && row.combos > 0);
}

/** The rows in which any of these seats has a combo. */
export function rowsOf(study: Study, sides: Side[]): StudyRow[] {
  return study.seats[0]?.rows.filter(({ name }) => sides.some((side) => rowOf(side, name))) ?? [];
}

export function Rows({ study, sides, deal, weight, equitiesStale, only, onOnly, onHover }: RowsProps) {
  const street = study.street === "preflop" ? undefined : study.street;
  const ranged = sides.filter(({ range }) => range?.range);
  const rows = rowsOf(study, ranged);
  const opposed = study.seats.every(({ range }) => range);
  const columns = ["Keep", "Range", "Combos", ...(opposed ? ["Equity"] : [])];

  function cells(side: Side, { name, label }: StudyRow) {
    const row = rowOf(side, name);
    if (!row) {
      return (
        <td key={side.id} colSpan={columns.length} class="first muted none">
          –
        </td>
      );
    }
    const frequency = side.draft.ticks[name] ?? row.frequency;
    const equity = side.hands?.rows[name];
    return [
      <td key="tick" class="first tick">
        <label>
          <input
            type="checkbox"
            aria-label={`${side.name}: ${label}`}
            checked={frequency > 0}
            onChange={() => side.draft.tick({ deal, row: side.row, name, street, weight: frequency > 0 ? 0 : weight })}
          />
          <Frequency value={frequency} />
        </label>
      </td>,
      <td key="share" class="num">
        {percent(row.share, 1)}
        <Bar value={row.share} part={row.share - row.kept} />
      </td>,
      <td key="combos" class="num">
        {comboCount(row.combos)}
      </td>,
      opposed && (
        <td key="equity" class={equitiesStale ? "num equity stale" : "num equity"}>
          {equity === undefined ? "–" : percent(equity, 1)}
        </td>
      ),
    ];
  }

  const line = (row: StudyRow) => (
    <tr key={row.name}>
      <th scope="row">
        <button
          type="button"
          aria-pressed={only === row.name}
          onClick={() => onOnly(only === row.name ? undefined : row.name)}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && onHover(row.name)}
          onPointerLeave={() => onHover(undefined)}
        >
          {row.label}
        </button>
      </th>
      {ranged.map((side) => cells(side, row))}
    </tr>
  );

  if (rows.length === 0) return null;
  return (
    <>
      <Frame
        label="Range breakdown"
        sides={ranged}
        columns={columns}
        made={rows.filter(({ made }) => made).map(line)}
        draws={rows.filter(({ made }) => !made).map(line)}
      />
      <p class="small muted">
        Tick the rows that go on from this street. The figures are of the range before its ticks
        {opposed && ", against the other range after its own"}. Choose a row’s name to see its hands.
      </p>
    </>
  );
}

export function Hits({ study, sides }: { study: Study; sides: Side[] }) {
  const ranges = study.seats.map(({ range }) => range);
  const job = useEngine("flops.hits", { ranges, game: study.game });
  const ranged = sides.filter(({ range }) => range?.range);
  const own = (row: HitRow, side: Side) => row.seats[study.seats.findIndex((seat) => seat.row === side.row)];
  const rows = job.last?.filter((row) => ranged.some((side) => own(row, side))) ?? [];
  const figure = (share: number | null | undefined) => (share ? rareShare(share) : "–");

  const line = (row: HitRow) => (
    <tr key={row.label}>
      <th scope="row">{row.label}</th>
      {ranged.map((side) => [
        <td key="share" class="num first">
          {figure(own(row, side)?.share)}
          <Bar value={own(row, side)?.share ?? 0} />
        </td>,
        <td key="better" class="num">
          {row.made && figure(own(row, side)?.or_better)}
        </td>,
      ])}
    </tr>
  );

  return (
    <div class={job.value ? "stack" : "stack stale"} aria-busy={job.state === "working"}>
      <Frame
        label="How often each range flops each row"
        sides={ranged}
        columns={["Of flops", "Or better"]}
        made={rows.filter(({ made }) => made).map(line)}
        draws={rows.filter(({ made }) => !made).map(line)}
      />
      {!job.last && <Waiting job={job} label="Counting the flops" />}
      <p class="small muted">Each range on its own, over every flop from a full deck.</p>
    </div>
  );
}
