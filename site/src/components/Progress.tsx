import "./Bar.css";

interface ProgressProps {
  /** From 0 to 1, or nothing while that is not known. */
  value?: number | null;
  label: string;
}

export function Progress({ value, label }: ProgressProps) {
  const known = typeof value === "number";
  return (
    <span
      class={`bar progress${known ? "" : " unknown"}`}
      role="progressbar"
      aria-label={label}
      aria-valuenow={known ? Math.round(100 * value) : undefined}
    >
      <span style={known ? { transform: `scaleX(${value})` } : undefined} />
    </span>
  );
}
