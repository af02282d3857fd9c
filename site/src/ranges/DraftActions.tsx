import type { RangeDraft } from "./draft";

/** Undo, Redo and perhaps Clear. Each stays in the tab order when it has nothing to do, so that focus is not lost. */
export function DraftActions({ draft, onClear }: { draft: RangeDraft; onClear?: () => void }) {
  const action = (label: string, enabled: boolean, onClick: () => void) => (
    <button type="button" class="button small" aria-disabled={!enabled} onClick={() => enabled && onClick()}>
      {label}
    </button>
  );
  const filled = draft.text !== "";
  return (
    <>
      {action("Undo", draft.canUndo, () => draft.undo())}
      {action("Redo", draft.canRedo, () => draft.redo())}
      {onClear && action("Clear", filled, onClear)}
    </>
  );
}
