import { useEffect, useRef } from "preact/hooks";
import { Sheet } from "../../components/Sheet";
import { dealText, type Table, withText } from "../../deal/table";
import { lastParams, linkParams, setLink } from "../../link";
import { RangeDraft } from "../../ranges/draft";
import { RangeEditor } from "../../ranges/RangeEditor";
import { LABELS } from "./useSpot";

const draft = new RangeDraft({
  read: () => lastParams("spot").continues ?? "",
  write: (range, how) => linkParams().view === "spot" && setLink({ continues: range || undefined }, how),
});

/** The sheet for the hands that call a raise, which stand in the opponent's seat. */
export function CallingRange({ table, text, onClose }: { table: Table; text: string; onClose: () => void }) {
  const theirs = table.seats[1];
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus(), []);
  return (
    <Sheet title={LABELS.continues} open tall={!table.game.patterns} onClose={onClose}>
      <div ref={body}>
        <RangeEditor
          game={table.game}
          deal={dealText(theirs ? withText(table, theirs.id, text) : table)}
          row={1}
          draft={draft}
          within={theirs?.text ?? ""}
        />
      </div>
    </Sheet>
  );
}
