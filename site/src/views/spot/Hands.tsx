import { Field, faultProps, Messages } from "../../components/Field";
import { Icon } from "../../components/Icon";
import { type Editing, Places, SeatCards } from "../calculator/Places";
import { FEWEST_SEATS } from "../calculator/parts";

export function seatLabel(row: number): string {
  return ["My hand or range", "Their range"][row] ?? `Opponent ${row}`;
}

/** The two hands, with any others that the link brought, and the board. */
export function Hands({ editing }: { editing: Editing }) {
  const { draft, chooser, fault } = editing;
  const { seats } = draft.parts;
  const onTable = fault?.place === "board" || fault?.place === "dead";
  return (
    <div class="table">
      {seats.map((text, row) => (
        <div class="spot-hand" key={row}>
          <SeatCards editing={editing} row={row} />
          <Field
            label={seatLabel(row)}
            value={text}
            placeholder={row === 0 ? "As in AhKh" : "As in QQ+,AK"}
            {...faultProps(fault?.place === row ? fault : undefined)}
            onInput={(typed) => draft.setPart(row, typed, "typing")}
            onFocus={() => {
              chooser.close();
              chooser.follow(row);
            }}
            suffix={
              row < FEWEST_SEATS ? (
                <button
                  type="button"
                  class="button small"
                  aria-label={`Grid for ${row === 0 ? "my" : "their"} range`}
                  onClick={() => chooser.call({ place: row, index: 0 }, "range")}
                >
                  Grid
                </button>
              ) : (
                <button
                  type="button"
                  class="button small"
                  aria-label={`Remove opponent ${row}`}
                  onClick={() => draft.removeSeat(row)}
                >
                  <Icon name="close" />
                </button>
              )
            }
          />
        </div>
      ))}
      <Places editing={{ ...editing, fault: fault && { ...fault, inPlace: !fault.unfinished } }} />
      {onTable && fault.unfinished && <Messages hint={fault.message} />}
    </div>
  );
}
