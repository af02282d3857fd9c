import { useId } from "preact/hooks";
import { Cards } from "../../components/Card";
import { splitCards } from "../../components/deck";
import { Progress } from "../../components/Progress";
import type { Job } from "../../engine";
import type { ReviewedSeat } from "../../engine/calls";
import { gameNamed } from "../../engine/games";

interface Figure {
  name: string;
  value: string;
  class?: string;
}

/** A few headline figures, side by side. */
export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl class="review-figures">
      {figures.map((figure) => (
        <div key={figure.name}>
          <dt>{figure.name}</dt>
          <dd class={figure.class}>{figure.value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The headings of a table's columns of numbers. */
export function NumberHeads({ names }: { names: readonly string[] }) {
  return names.map((name) => (
    <th scope="col" class="num" key={name}>
      {name}
    </th>
  ));
}

export function isUnseen(seat: ReviewedSeat): boolean {
  return seat.cards.includes("?");
}

/** A seat's cards, with a back for each one that was never seen. */
export function SeatCards({ cards, game }: { cards: string; game: string }) {
  const seen = cards.replaceAll("?", "");
  const backs = gameNamed(game).hole_cards - splitCards(seen).length;
  return (
    <span class="review-cards">
      {seen && <Cards cards={seen} size="s" />}
      {backs > 0 && (
        <span class="cards cards-s" role="img" aria-label="not shown">
          {Array.from({ length: backs }, (_, index) => (
            <span key={index} class="card card-s face-down" />
          ))}
        </span>
      )}
    </span>
  );
}

/** One with no value only says something. */
export interface Option<T = string> {
  value?: T;
  label: string;
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  inline?: boolean;
}

/** A value that is no longer on offer stays among the options for as long as it is chosen. */
export function Select<T extends string>({ label, value, options, onChange, inline }: SelectProps<T>) {
  const id = useId();
  const all = options.some((option) => option.value === value) ? options : [...options, { value, label: value }];
  return (
    <div class={inline ? "review-select inline" : "review-select"}>
      <label class="muted small" for={id}>
        {label}
      </label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {all.map((option) => (
          <option key={option.value} value={option.value} disabled={option.value === undefined}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A job's progress with a way to stop it, and then a way to start it again. */
export function Working({ job, label }: { job: Job<unknown>; label: string }) {
  if (!job.stopped && job.state !== "working" && job.state !== "loading") return null;
  return (
    <div class="review-working">
      <span class="muted small">{job.stopped ? "Stopped" : label}</span>
      {!job.stopped && <Progress value={job.progress} label={label} />}
      <button type="button" class="button small" onClick={job.stopped ? job.rerun : job.stop}>
        {job.stopped ? "Start again" : "Stop"}
      </button>
    </div>
  );
}
