import { useEffect, useRef } from "preact/hooks";
import { Sheet } from "../../components/Sheet";
import { linkParams, setLink } from "../../link";
import { RangeDraft } from "../../ranges/draft";
import { RangeEditor } from "../../ranges/RangeEditor";
import { join, type Parts, withText } from "../calculator/parts";

const draft = new RangeDraft({
  read: () => linkParams().continues ?? "",
  write: (range, how) => setLink({ continues: range || undefined }, how),
});

/** The grid for the hands that continue, which stand in the opponent's seat. */
export function ContinuingSheet({ parts, text, onClose }: { parts: Parts; text: string; onClose: () => void }) {
  const mine = withText(parts, 0, parts.seats[0]?.trim() || "?");
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus(), []);
  return (
    <Sheet title="Hands that continue" open onClose={onClose}>
      <div ref={body}>
        <RangeEditor
          deal={join(withText(mine, 1, text.trim() || "?"))}
          row={1}
          draft={draft}
          within={parts.seats[1] ?? ""}
        />
      </div>
    </Sheet>
  );
}
