import { useState } from "preact/hooks";
import { ask } from "../../engine";
import { download } from "../../lib/download";
import type { Row } from "./selection";

/** Without it, Excel reads the names in another encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Saves the table that `runout review --csv --by` prints for these hands. */
export function ExportButton({ rows, by }: { rows: readonly Row[]; by: "hand" | "position" | "player" }) {
  const [busy, setBusy] = useState(false);
  async function save() {
    if (busy) return;
    setBusy(true);
    const hands = rows.map(({ hand, hero }) => ({ ...hand, text: "", identity: "", hero: hero?.name ?? null }));
    const csv = await ask("review.export", { hands, by }).finally(() => setBusy(false));
    download(`runout-${by}s.csv`, BYTE_ORDER_MARK + csv, "text/csv");
  }
  return (
    <div class="row">
      <button type="button" class="button small" aria-disabled={busy} onClick={save}>
        Export {by}s as CSV
      </button>
    </div>
  );
}
