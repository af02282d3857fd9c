import "./Choice.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  showLabel?: boolean;
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
}

/** One of a few options, side by side. */
export function Choice<T extends string | number>({ label, showLabel, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class="choice muted small" role="radiogroup" aria-label={label}>
      {showLabel && <span aria-hidden="true">{label}</span>}
      <div>
        {options.map((option) => (
          <label key={option.value} class={option.value === value ? "chosen" : undefined}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
