import "./Bar.css";

interface BarProps {
  /** From 0 to 1. */
  value: number;
  /** How much of the value is drawn paler, at its end: the part of equity that comes from ties. */
  part?: number;
}

/** A picture of a figure that is written beside it. Set `--bar` to colour it. */
export function Bar({ value, part = 0 }: BarProps) {
  return (
    <span class="bar" aria-hidden="true">
      <span class="bar-whole" style={{ transform: `scaleX(${value})` }} />
      <span style={{ transform: `scaleX(${Math.max(value - part, 0)})` }} />
    </span>
  );
}
