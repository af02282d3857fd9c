import { useRef } from "preact/hooks";
import type { Cell, Mark } from "./cells";
import type { RangeDraft } from "./draft";
import type { Painter } from "./usePainting";

/** Strokes at a weight. One that starts on a cell of that weight erases. */
export function useBrush(draft: RangeDraft, cells: Cell[], brush: number): Painter {
  const stroke = useRef<{ weight: number; touched: Set<number> } | undefined>(undefined);

  function extend(indexes: number[]) {
    if (!stroke.current) return;
    const { weight, touched } = stroke.current;
    const fresh = cells.filter((_, index) => indexes.includes(index) && !touched.has(index));
    for (const index of indexes) touched.add(index);
    const marks = fresh.map(({ name }): Mark => [name, weight]);
    if (marks.length > 0) draft.paint(marks, stroke.current);
  }

  return {
    begin(index) {
      stroke.current = { weight: cells[index]?.weight === brush ? 0 : brush, touched: new Set() };
      extend([index]);
    },
    extend,
    end() {
      draft.endGesture();
      stroke.current = undefined;
    },
  };
}
