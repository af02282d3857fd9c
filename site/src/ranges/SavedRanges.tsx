import { useRef, useState } from "preact/hooks";
import { Field, Messages } from "../components/Field";
import { Icon } from "../components/Icon";
import { ask } from "../engine";
import { download } from "../lib/download";
import { counted } from "../lib/format";
import { FILE_NAME, fileText, LONGEST_NAME, merge, type NamedRange, readFile, savedRanges } from "./saved";

const MOST_FAULTS_SHOWN = 5;

interface SavedRangesProps {
  /** The range to save, unless there is none that can be read. */
  text: string | undefined;
  onLoad: (range: string) => void;
}

interface Outcome {
  said?: string;
  error?: string;
  /** What the last action removed. */
  lost?: NamedRange;
}

export function SavedRanges({ text, onLoad }: SavedRangesProps) {
  const saved = savedRanges.get();
  const [typed, setTyped] = useState("");
  const [{ said, error, lost }, setOutcome] = useState<Outcome>({});
  const chooser = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const name = typed.trim();
  const namesake = saved.find((other) => other.name === name);

  function save(event: Event) {
    event.preventDefault();
    if (!text) return setOutcome({ error: "There is no range to save. Paint one, or mend its text." });
    if (!name) return setOutcome({ error: "Give the range a name." });
    if (name.length > LONGEST_NAME) return setOutcome({ error: `A name has at most ${LONGEST_NAME} characters.` });
    const entry = { name, range: text };
    const kept = savedRanges.set(namesake ? saved.map((old) => (old === namesake ? entry : old)) : [...saved, entry]);
    setOutcome({ said: kept ? `Saved “${name}”.` : `“${name}” lasts until you close the page.`, lost: namesake });
    setTyped("");
  }

  function remove(entry: NamedRange) {
    savedRanges.set(saved.filter((other) => other !== entry));
    setOutcome({ said: `Deleted “${entry.name}”.`, lost: entry });
    status.current?.focus();
  }

  function restore(entry: NamedRange) {
    savedRanges.set(merge(saved, [entry]).ranges);
    setOutcome({ said: `Restored “${entry.name}”.` });
    status.current?.focus();
  }

  async function chosen(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) setOutcome(await importFile(file).catch((fault: Error) => ({ error: fault.message })));
    input.value = "";
  }

  return (
    <section class="saved stack" aria-label="Your ranges">
      <h3>Your ranges</h3>
      {saved.length > 0 && (
        <ul>
          {saved.map((entry) => (
            <li key={entry.name}>
              <button type="button" class="button small" onClick={() => onLoad(entry.range)}>
                <span>{entry.name}</span>
              </button>
              <button
                type="button"
                class="button small quiet"
                aria-label={`Delete ${entry.name}`}
                onClick={() => remove(entry)}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <form onSubmit={save}>
        <Field
          label="Name for this range"
          hideLabel
          placeholder="Name"
          value={typed}
          onInput={setTyped}
          suffix={
            <button type="submit" class="button">
              {namesake ? "Replace" : "Save"}
            </button>
          }
        />
      </form>
      <div class="row">
        <button
          type="button"
          class="button small"
          disabled={saved.length === 0}
          onClick={() => download(FILE_NAME, fileText(saved), "application/json")}
        >
          Export
        </button>
        <button type="button" class="button small" onClick={() => chooser.current?.click()}>
          Import
        </button>
        <input
          ref={chooser}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => chosen(event.currentTarget)}
        />
        <p ref={status} class="small muted" aria-live="polite" tabIndex={-1}>
          {said}
        </p>
        {lost && (
          <button type="button" class="button small quiet" onClick={() => restore(lost)}>
            Restore the old one
          </button>
        )}
      </div>
      <Messages error={error} />
    </section>
  );
}

async function importFile(file: File): Promise<Outcome> {
  const { ranges, faults } = await readFile(file);
  const refusals = await ask("ranges.check", { texts: ranges.map(({ range }) => range) });
  const good = ranges.filter((_, index) => !refusals[index]);
  faults.push(...ranges.flatMap(({ name }, index) => (refusals[index] ? `“${name}”: ${refusals[index]}` : [])));
  const { ranges: all, added, renamed } = merge(savedRanges.get(), good);
  if (added > 0) savedRanges.set(all);
  const said = [
    `Imported ${counted(added, "range")}.`,
    renamed > 0 && `${counted(renamed, "name")} in use got a number.`,
    added < good.length && `You had ${good.length - added} already.`,
  ];
  const listed = faults.slice(0, MOST_FAULTS_SHOWN).join(" ") + (faults.length > MOST_FAULTS_SHOWN ? " …" : "");
  return {
    said: said.filter(Boolean).join(" "),
    error: faults.length > 0 ? `Left out ${counted(faults.length, "range")}. ${listed}` : undefined,
  };
}
