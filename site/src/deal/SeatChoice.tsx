import { Choice } from "../components/Choice";
import { seatStyle } from "../lib/format";

export interface Seated {
  row: number;
  name?: string | null;
}

/** What a sentence or a heading calls a seat. */
export function seatTitle(seat: Seated | undefined): string {
  return seat?.name ?? `Seat ${(seat?.row ?? 0) + 1}`;
}

/** A seat's whole name, in its colour. */
export function SeatName({ seat }: { seat: Seated | undefined }) {
  return (
    <b class="seat-called" style={seatStyle(seat?.row ?? 0)}>
      {seatTitle(seat)}
    </b>
  );
}

interface SeatChoiceProps {
  label: string;
  seats: readonly Seated[];
  /** An index into `seats`. */
  value: number;
  onChange: (value: number) => void;
}

export function SeatChoice({ seats, ...choice }: SeatChoiceProps) {
  const options = seats.map((seat, value) => ({ value, label: <SeatName seat={seat} /> }));
  return <Choice {...choice} showLabel={seats.length < 3} options={options} />;
}
