import { useId } from "preact/hooks";

interface SliderProps {
  label: string;
  /** A percentage. */
  value: number;
  min: number;
  step: number;
  onInput: (value: number) => void;
  onRelease?: () => void;
}

export function Slider({ label, value, min, step, onInput, onRelease }: SliderProps) {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={100}
        step={step}
        value={value}
        aria-valuetext={`${value}%`}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        onChange={onRelease}
      />
      <span class="num" aria-hidden="true">
        {value}%
      </span>
    </div>
  );
}
