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
