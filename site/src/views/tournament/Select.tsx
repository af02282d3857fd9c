import "../../components/Field.css";
import { useId } from "preact/hooks";

interface SelectProps {
  label: string;
  value: string;
  /** Each one's value, and its text. */
  options: readonly (readonly string[])[];
  onChange: (value: string) => void;
}

/** A value that is not among the options is shown, and cannot be chosen. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} disabled={!options.length} onChange={(it) => onChange(it.currentTarget.value)}>
        {options.every(([option]) => option !== value) && (
          <option value={value} disabled>
            {value || "–"}
          </option>
        )}
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
