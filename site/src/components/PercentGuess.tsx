import "./PercentGuess.css";
import { useState } from "preact/hooks";
import { fixed } from "../lib/format";
import { Field } from "./Field";

interface PercentGuessProps {
  label: string;
  /** The guess is a plain number from 0 to 100, as in "42.5". */
  onGuess: (percent: string) => void;
  takeFocus?: boolean;
}

/** A typed percentage as a plain number, if it is one. */
export function readPercent(text: string): string | undefined {
  const [, number] = /^\s*(\d{1,3}(?:[.,]\d*)?|[.,]\d+)\s*%?\s*$/.exec(text) ?? [];
  const value = Number(number?.replace(",", "."));
  return value <= 100 ? String(Number(fixed(value))) : undefined;
}

export function PercentGuess({ label, onGuess, takeFocus }: PercentGuessProps) {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);

  function submit(event: Event) {
    event.preventDefault();
    const guess = readPercent(text);
    if (guess === undefined) setRefused(true);
    else onGuess(guess);
  }

  return (
    <form class="percent-guess" onSubmit={submit}>
      <Field
        label={label}
        value={text}
        inputMode="decimal"
        takeFocus={takeFocus}
        error={refused ? "Type a number from 0 to 100." : undefined}
        onInput={(typed) => {
          setText(typed);
          setRefused(false);
        }}
        suffix={
          <>
            <span class="unit">%</span>
            <button type="submit" class="button primary">
              Guess
            </button>
          </>
        }
      />
    </form>
  );
}
