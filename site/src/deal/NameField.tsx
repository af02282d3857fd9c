import { useState } from "preact/hooks";
import { Field } from "../components/Field";
import type { DealEditor } from "./editor";
import { cellAt } from "./table";

/** Gives a seat a name, or with no text takes it away. The name is taken on Enter, or when the field is left. */
export function NameField({ editor, id, onDone }: { editor: DealEditor; id: number; onDone: () => void }) {
  const name = cellAt(editor.table, id)?.reading.name ?? "";
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();

  const take = () => (typed === undefined || typed === name ? Promise.resolve() : editor.rename(id, typed));
  const refused = ({ message }: Error) => setError(message);

  return (
    <form
      class="seat-name"
      onSubmit={(event) => {
        event.preventDefault();
        take().then(onDone, refused);
      }}
    >
      <Field
        label={`Name for ${editor.name(id).toLowerCase()}`}
        hideLabel
        placeholder="A name, such as BTN"
        value={typed ?? name}
        error={error}
        takeFocus
        onInput={(text) => {
          setTyped(text);
          setError(undefined);
        }}
        onFocus={() => editor.chooser.makeWay()}
        onBlur={() => take().then(() => setTyped((now) => (now === typed ? undefined : now)), refused)}
        suffix={
          <button type="submit" class="button small">
            Done
          </button>
        }
      />
    </form>
  );
}
