import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field } from "../../components/Field";
import { counted } from "../../lib/format";
import { openFiles, type Source, start } from "./session";

/** A browser takes seconds to lay out a text field with megabytes in it, so a longer paste is treated as a file. */
const LONGEST_SHOWN = 200_000;

export function isEmpty(source: Source): boolean {
  return !source.files && !source.text?.trim();
}

/** `readable` says whether the source has a hand to show, and is undefined until that is known. */
export function HistoryInput({ source, readable }: { source: Source; readable: boolean | undefined }) {
  const frame = useRef<HTMLDivElement>(null);
  const dragging = useFileDrop();
  const empty = isEmpty(source);
  const { files } = source;

  // The field shrinks to a line once there is something to show, and holds its size while an edit is being read.
  const shrunk = useRef(!empty);
  const [editing, setEditing] = useState(false);
  shrunk.current = Boolean(files) || (!empty && !editing && (readable ?? shrunk.current));
  const roomy = !shrunk.current;
  useLayoutEffect(() => setEditing(false), [empty, files]);
  // After a paste the caret is on the last line, which is often blank.
  useLayoutEffect(() => {
    if (!roomy) frame.current?.querySelector("textarea")?.scrollTo(0, 0);
  }, [roomy, readable]);

  function paste(event: ClipboardEvent) {
    setEditing(false);
    const pasted = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length > LONGEST_SHOWN) openFiles([new File([text], "Pasted text")]);
    else if (!text && pasted.length > 0) openFiles(pasted);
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
        value={source.text ?? ""}
        placeholder={files ? describe(files) : "Paste one hand or thousands, or drop files or a folder here"}
        onInput={(text) => start({ text })}
        onFocus={() => setEditing(!roomy || editing)}
      />
      <div class="row">
        <Picker label="Choose files" inputLabel="Files to review" primary={empty} />
        {empty && <Picker label="Choose a folder" inputLabel="Folder to review" folder />}
        <button type="button" class="button quiet" onClick={() => start(empty ? { text: EXAMPLE } : {})}>
          {empty ? "Try an example" : "Clear"}
        </button>
      </div>
      {empty && (
        <p class="muted small">
          Hold'em, Omaha or short deck from PokerStars, GGPoker, Winamax, 888poker, PartyPoker, Ignition, ACR, iPoker or
          PokerNow, or in PHH or Open Hand History. Zips open too. It is read in this browser, and nothing is sent
          anywhere.
        </p>
      )}
    </div>
  );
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
          openFiles(folder ? byName(files.map((file) => named(file, file.webkitRelativePath))) : files);
          currentTarget.value = "";
        }}
      />
    </>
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
  if (!entries.some((entry) => entry.isDirectory)) return openFiles([...files]);
  const found = await Promise.all(entries.map(filesIn)).catch(() => undefined);
  if (found?.flat().length) openFiles(byName(found.flat()));
  else start({}, found ? "That folder has no files in it." : "That folder could not be opened.");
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

/** A made-up hand with calls on two streets, an all-in and a side pot. */
const EXAMPLE = `PokerStars Hand #1:  Hold'em No Limit ($0.50/$1.00 USD) - 2025/01/01 20:00:00 ET
Table 'Example' 6-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Short stack ($24 in chips)
Seat 3: Villain ($120 in chips)
Short stack: posts small blind $0.50
Villain: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Hero: raises $2 to $3
Short stack: calls $2.50
Villain: raises $9 to $12
Hero: calls $9
Short stack: calls $9
*** FLOP *** [Jh 8h 2c]
Short stack: bets $12 and is all-in
Villain: raises $96 to $108 and is all-in
Hero: calls $88 and is all-in
Uncalled bet ($20) returned to Villain
*** TURN *** [Jh 8h 2c] [4s]
*** RIVER *** [Jh 8h 2c 4s] [9d]
*** SHOW DOWN ***
Villain: shows [Qs Qd] (a pair of Queens)
Hero: shows [Ah Kh] (high card Ace)
Villain collected $150 from side pot
Short stack: shows [Js Tc] (a pair of Jacks)
Villain collected $71 from main pot
*** SUMMARY ***
Total pot $224 Main pot $71. Side pot $150. | Rake $3
Board [Jh 8h 2c 4s 9d]
`;
