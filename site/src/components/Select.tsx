import "./Field.css";
import { useId } from "preact/hooks";

export interface Option<T = string> {
  /** One with no value only says something, and cannot be chosen. */
  value?: T;
  label: string;
  /** The heading that it stands under. */
  group?: string;
}

interface SelectProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: readonly Option<T>[];
  /** Shown while the value is none of the options. By default, the value itself. */
  placeholder?: string;
  onChange: (value: T) => void;
  onFocus?: () => void;
}

/** One of many options, in the browser's own menu. For a few, use `Choice`. */
export function Select<T extends string | number>(props: SelectProps<T>) {
  const { label, hideLabel, value, options, placeholder = String(value) || "–", onChange, onFocus } = props;
  const id = useId();
  const inGroup = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.value === undefined}>
          {option.label}
        </option>
      ));
  const select = (
    <select
      id={id}
      aria-label={hideLabel ? label : undefined}
      value={value}
      disabled={options.length === 0}
      onFocus={onFocus}
      onChange={({ currentTarget }) => {
        const chosen = options.find((option) => String(option.value) === currentTarget.value);
        if (chosen?.value !== undefined) onChange(chosen.value);
      }}
    >
      {options.every((option) => option.value !== value) && (
        <option value={value} disabled>
          {placeholder}
        </option>
      )}
      {inGroup(undefined)}
      {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {inGroup(group)}
        </optgroup>
      ))}
    </select>
  );
  if (hideLabel) return select;
  return (
    <div class="stack tight field">
      <label for={id}>{label}</label>
      {select}
    </div>
  );
}
