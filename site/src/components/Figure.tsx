import "./Figure.css";
import type { ComponentChildren } from "preact";
import { Amount } from "./Amount";

interface FigureProps {
  name: string;
  /** A dash stands in for it while there is none. */
  value: string | undefined;
  unit?: string;
  /** Lines of small print under it. */
  notes?: readonly ComponentChildren[];
  class?: string;
  testId?: string;
}

/** A headline figure under its name, as an entry of a `<dl>`. Set `--figure-size` to size it. */
export function Figure({ name, value, unit, notes = [], class: extra, testId }: FigureProps) {
  return (
    <div class={extra ? `figure ${extra}` : "figure"}>
      <dt>{name}</dt>
      <dd>
        {value ? (
          <span data-testid={testId}>
            <Amount text={value} />
          </span>
        ) : (
          "–"
        )}
        {value && unit && <small> {unit}</small>}
      </dd>
      {notes.map((note, line) => (
        <dd key={line}>{note}</dd>
      ))}
    </div>
  );
}

/** A question's fields as a line of text, for an embed. Those that are empty are left out. */
export function Given({ fields }: { fields: Readonly<Record<string, string>> }) {
  const filled = Object.entries(fields).filter(([, text]) => text.trim());
  return (
    <p class="panel row apart small" data-testid="given">
      {filled.map(([label, text]) => (
        <span key={label}>
          <span class="muted">{label}</span> <b>{text.trim().replace(/\s*\n\s*/g, "; ")}</b>{" "}
        </span>
      ))}
    </p>
  );
}
