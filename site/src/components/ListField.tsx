/** The field for a list of amounts, and a tournament's usual prizes. */

import "./ListField.css";
import { Field, type FieldProps } from "./Field";

const MOST_ROWS = 4;
const SEAT = "100";
const USUAL = [
  { name: "Winner takes all", prizes: ["100"] },
  { name: "65/35", prizes: ["65", "35"] },
  { name: "50/30/20", prizes: ["50", "30", "20"] },
];

/** A text area, since an input would turn the line ends of a pasted column into spaces. */
export function ListField(props: FieldProps) {
  const hasNames = /\p{L}{3}/u.test(props.value);
  return (
    <Field
      {...props}
      amounts={props.amounts ?? {}}
      class={hasNames ? "list-field with-names" : "list-field"}
      multiline
      rows={hasNames ? MOST_ROWS : Math.min(props.value.split("\n").length, MOST_ROWS)}
    />
  );
}

interface UsualPrizesProps {
  payouts: string;
  /** Unknown until the stacks can be read. */
  players: number | undefined;
  onPick: (payouts: string) => void;
}

/** A satellite is on its bubble: all but one win a seat. It is worth 100, so a value is a chance in percent. */
export function UsualPrizes({ payouts, players, onPick }: UsualPrizesProps) {
  const satellite = { name: "Satellite", prizes: Array<string>(players && players > 2 ? players - 1 : 0).fill(SEAT) };
  return (
    <fieldset class="row unbroken tight" aria-label="Usual prizes">
      {[...USUAL, satellite].map(({ name, prizes }) => (
        <button
          key={name}
          type="button"
          class="button small"
          disabled={prizes.length === 0 || prizes.length > (players ?? prizes.length)}
          aria-pressed={prizes.length > 0 && payouts === prizes.join()}
          onClick={() => onPick(prizes.join())}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
