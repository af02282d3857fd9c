import { useState } from "preact/hooks";
import { Bar } from "../components/Bar";
import { ask, useEngine } from "../engine";
import type { StandingRow } from "../engine/calls";
import { percent, whole } from "../lib/format";
import type { RangeDraft } from "./draft";

interface StandingRowsProps {
  draft: RangeDraft;
  deal: string;
  row: number;
  within: string | undefined;
  board: string;
}

/** The range as it was before rows were chosen. It stays on show, so that more rows can be added. */
interface Narrowing {
  from: string;
  board: string;
  rows: string[];
  /** The text that the rows gave. Any other text or board ends the narrowing, and the narrower range stays. */
  result?: string;
}

/** How the range stands on the board. Choosing rows narrows the range to them. */
export function StandingRows({ draft, deal, row, within, board }: StandingRowsProps) {
  const [last, setLast] = useState<Narrowing>();
  const narrowing = last?.board === board && (last.result ?? draft.text) === draft.text ? last : undefined;
  const from = narrowing?.from ?? draft.text;
  const chosen = narrowing?.rows ?? [];
  const job = useEngine("ranges.standing", { text: from, deal, row, within });

  function choose(rows: string[]) {
    const next: Narrowing = { from, board, rows };
    setLast(next);
    draft.change(async () => {
      next.result = rows.length > 0 ? await ask("ranges.keep_rows", { text: from, board, rows }) : from;
      return next.result;
    });
  }

  function table(title: string, rows: StandingRow[]) {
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
              Share
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, label, combos, share }) => (
            <tr key={name}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={chosen.includes(name)}
                    disabled={job.error !== undefined}
                    onChange={(event) =>
                      choose(event.currentTarget.checked ? [...chosen, name] : chosen.filter((other) => other !== name))
                    }
                  />
                  {label}
                </label>
              </th>
              <td class="num">{whole(combos)}</td>
              <td class="num">
                {percent(share, 1)}
                <Bar value={share} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  }

  const { made = [], draws = [] } = job.last ?? {};
  return (
    <section
      class={`standing${job.error ? " stale" : ""}`}
      aria-label="How it stands"
      aria-busy={job.state === "working"}
    >
      <h3>How it stands on this board</h3>
      {table("Made hands", made)}
      {table("Draws", draws)}
      <p class="small muted">
        {made.length === 0
          ? "With a range and a flop, its made hands and draws are listed here."
          : chosen.length === 0
            ? "Tick rows to narrow the range to them."
            : "The range is now the ticked rows. Deal the next card to carry it on, or untick them to go back."}
      </p>
    </section>
  );
}
