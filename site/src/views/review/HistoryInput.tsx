import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field } from "../../components/Field";
import type { FileEntry } from "../../engine/calls";
import { counted } from "../../lib/format";
import { isWide } from "../../lib/width";
import { EXAMPLE } from "./example";
import { addFiles, clear, drops, isEmpty, refusal, text, type } from "./session";

/** A browser takes seconds to lay out a text field with megabytes in it, so a longer paste is treated as a file. */
const LONGEST_SHOWN = 200_000;

/** `readable` says whether the field has a hand to show, and is undefined until that is known. */
export function HistoryInput({ readable }: { readable: boolean | undefined }) {
  const frame = useRef<HTMLDivElement>(null);
  const dragging = useFileDrop();
  const empty = isEmpty();
  const wide = isWide();
  const blank = !text.value.trim();
  const files = drops.value.flatMap((drop) => drop.files);

  // The field shrinks to a line once there is something to show, and holds its size while an edit is being read.
  const shrunk = useRef(!empty);
  const [editing, setEditing] = useState(false);
  shrunk.current = blank ? !empty : !editing && (readable ?? shrunk.current);
  const roomy = !shrunk.current;
  useLayoutEffect(() => setEditing(false), [blank, files.length]);
  // After a paste the caret is on the last line, which is often blank.
  useLayoutEffect(() => {
    if (!roomy) frame.current?.querySelector("textarea")?.scrollTo(0, 0);
  }, [roomy, readable]);

  function paste(event: ClipboardEvent) {
    setEditing(false);
    const pasted = [...(event.clipboardData?.files ?? [])];
    const more = event.clipboardData?.getData("text/plain") ?? "";
    if (more.length > LONGEST_SHOWN) addFiles([new File([more], "Pasted text")]);
    else if (!more && pasted.length > 0) addFiles(pasted);
    else if (text.value === EXAMPLE && more.trim().includes("\n")) type(more);
    else if (readable && more.trim().includes("\n") && meansToAdd(event.target)) type(`${text.value}\n\n${more}`);
    else return;
    event.preventDefault();
  }

  return (
    <div class={`review-input${roomy ? " roomy" : ""}${dragging ? " dragging" : ""}`} ref={frame} onPaste={paste}>
      <Field
        label="Hand history"
        hideLabel={!roomy}
        multiline
        rows={roomy ? 7 : 1}
        value={text.value}
        placeholder={files.length ? describe(files) : "Paste one hand or thousands, or drop files or a folder here"}
        onInput={type}
        onFocus={() => setEditing(!blank && (!roomy || editing))}
      />
      <div class="row">
        <Picker label={empty ? "Choose files" : "Add files"} inputLabel="Files to review" primary={empty} />
        {(empty || wide) && (
          <Picker label={empty ? "Choose a folder" : "Add a folder"} inputLabel="Folder to review" folder />
        )}
        <button type="button" class="button quiet" onClick={() => (empty ? type(EXAMPLE) : clear())}>
          {empty ? "Try an example" : "Clear"}
        </button>
      </div>
      {empty && (
        <p class="muted small">
          Hold'em, Omaha or short deck from PokerStars, GGPoker, CoinPoker, Winamax, 888poker, PartyPoker, Ignition,
          ACR, iPoker or PokerNow, or in PHH or Open Hand History. Zips open too. It is read in this browser, and
          nothing is sent anywhere.
        </p>
      )}
    </div>
  );
}

/** A click on the shrunk field puts the caret in the first line, where a paste would cut that hand in two. */
function meansToAdd(field: EventTarget | null): boolean {
  if (!(field instanceof HTMLTextAreaElement) || field.selectionStart !== field.selectionEnd) return false;
  const [before, after] = [field.value.slice(0, field.selectionStart), field.value.slice(field.selectionStart)];
  return !before.trimStart().includes("\n") || !after.trim();
}

interface PickerProps {
  label: string;
  inputLabel: string;
  primary?: boolean;
  folder?: boolean;
}

function Picker({ label, inputLabel, primary, folder = false }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  function choose() {
    if (!input.current) return;
    input.current.webkitdirectory = folder;
    input.current.click();
  }
  return (
    <>
      <button type="button" class={primary ? "button primary" : "button"} onClick={choose}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={inputLabel}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          addFiles(folder ? byName(files.map((file) => named(file, file.webkitRelativePath))) : files);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function describe(files: readonly FileEntry[]): string {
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
      if (event.type === "drop") openDropped(event.dataTransfer);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}

async function openDropped({ items, files }: DataTransfer): Promise<void> {
  // What was dropped can be asked for only until the event returns.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return addFiles([...files]);
  const found = await Promise.all(entries.map(filesIn)).catch(() => undefined);
  if (found?.flat().length) addFiles(byName(found.flat()));
  else refusal.value = found ? "That folder has no files in it." : "That folder could not be opened.";
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [named(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  // A folder is listed a part at a time, until a part is empty.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (part.length === 0) return (await Promise.all(entries.map(filesIn))).flat();
    entries.push(...part);
  }
}

/** A file in a folder goes by its path, since two may have the same name. */
function named(file: File, path: string): File {
  return new File([file], path || file.name);
}

function byName(files: File[]): File[] {
  return files.sort((one, other) => one.name.localeCompare(other.name));
}
