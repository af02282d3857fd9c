import { useEffect, useRef, useState } from "preact/hooks";
import { Field } from "../../components/Field";
import { counted } from "../../lib/format";
import { EXAMPLE } from "./example";
import { openFiles, type Source, start } from "./session";

/** A browser takes seconds to lay out a text field with megabytes in it, so a longer paste is treated as a file. */
const LONGEST_SHOWN = 200_000;

export function isEmpty(source: Source): boolean {
  return !source.files && !source.text?.trim();
}

/** Shrinks to a line once there is something to show. Text that is `faulty` keeps its room, so that it can be mended. */
export function HistoryInput({ source, faulty }: { source: Source; faulty: boolean }) {
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useFileDrop();
  const empty = isEmpty(source);
  const { files } = source;
  const roomy = empty || (faulty && !files);

  function paste(event: ClipboardEvent) {
    const pasted = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length > LONGEST_SHOWN) openFiles([new File([text], "Pasted text")]);
    else if (!text && pasted.length > 0) openFiles(pasted);
    else return;
    event.preventDefault();
  }

  return (
    <div class={`review-input${roomy ? " roomy" : ""}${dragging ? " dragging" : ""}`} onPaste={paste}>
      <Field
        label="Hand history"
        hideLabel={!roomy}
        multiline
        rows={roomy ? 7 : 1}
        value={source.text ?? ""}
        placeholder={files ? describe(files) : "Paste one hand or thousands, or drop files here"}
        onInput={(text) => start({ text })}
      />
      <div class="row">
        <button type="button" class={empty ? "button primary" : "button"} onClick={() => picker.current?.click()}>
          Choose files
        </button>
        <button type="button" class="button quiet" onClick={() => start(empty ? { text: EXAMPLE } : {})}>
          {empty ? "Try an example" : "Clear"}
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          aria-label="Files to review"
          onChange={({ currentTarget }) => {
            openFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </div>
      {empty && (
        <p class="muted small">
          From PokerStars, GGPoker, Winamax, 888poker or PartyPoker, or in PHH. It is read in this browser, and nothing
          is sent anywhere.
        </p>
      )}
    </div>
  );
}

function describe(files: NonNullable<Source["files"]>): string {
  return files.length === 1 ? (files[0]?.name ?? "") : counted(files.length, "file");
}

/** Takes files that are dropped anywhere on the page. Returns whether some are being dragged over it. */
function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") openFiles([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}
