/** An Omaha range, which is typed: its size, examples, a key, and a field where the sheet covers the seat's own. */

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Announce } from "../components/Announce";
import { Field, Messages } from "../components/Field";
import { useEngine } from "../engine";
import type { Game } from "../engine/games";
import { counted, rareShare } from "../lib/format";
import { isWide } from "../lib/width";
import { ClearButton, UndoButtons } from "./DraftActions";
import type { RangeDraft } from "./draft";
import { ExampleRanges } from "./ExampleRanges";

const KEY = {
  "AA, AhKh, hh": "Holds two aces; those cards; two hearts",
  "A[2-5]": "An ace, and a two to a five",
  "QQ+, KQJT-T987": "All the ranks move together",
  "xxyy, RROO": "Any two suits; any two ranks",
  "$ds, $ss, $np": "Double suited; single suited; no pair",
  "AA,KK": "Either",
  "AA:hh, AA!AAA": "Both; the first but not the second",
  "AA@50": "Half of the time",
};

interface PatternEditorProps {
  game: Game;
  deal: string;
  row: number;
  draft: RangeDraft;
}

export function PatternEditor({ game, deal, row, draft }: PatternEditorProps) {
  const job = useEngine("patterns.size", { text: draft.text, deal, row, game: game.name });
  const examples = useEngine("patterns.examples", { game: game.name });
  const size = job.error ? undefined : job.last;
  const summary = size ? counted(size.combos, "combo", 1) : "";
  const [text, setText] = useState(draft.text);
  useLayoutEffect(() => {
    if (!draft.busy && draft.text !== text.trim()) setText(draft.text);
  }, [draft.text, draft.busy]);
  const typing = useId();
  const load = (range: string) => draft.load(range, game.name);
  return (
    <div class="stack pattern-editor" aria-busy={draft.busy || job.state === "working"}>
      <div class="row spread tight range-head">
        <p class={job.value && !draft.busy ? undefined : "stale"}>
          <b data-testid="combos">{summary}</b>
          <span class="muted">{size?.share ? `${rareShare(size.share)} of all hands` : "\u00a0"}</span>
        </p>
        <ClearButton draft={draft} onClear={() => load("")} />
        <UndoButtons draft={draft} />
      </div>
      {!isWide() && (
        <Field
          label="Range"
          hideLabel
          placeholder="AA,KK$ds"
          value={text}
          invalid={job.error?.unfinished === false}
          onInput={(typed) => {
            setText(typed);
            draft.change(() => typed, typing);
          }}
          onBlur={() => draft.endGesture()}
        />
      )}
      {!isWide() && <Messages error={job.error?.message} />}
      <ExampleRanges examples={examples.value ?? []} onLoad={load}>
        A start to type over. They are not solver output.
      </ExampleRanges>
      <dl class="small" aria-label="Patterns">
        {Object.entries(KEY).map(([text, meaning]) => (
          <div key={text} class="pattern-row">
            <dt class="strong">{text}</dt>
            <dd class="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <Announce text={job.value && draft.canUndo ? summary : ""} />
    </div>
  );
}
