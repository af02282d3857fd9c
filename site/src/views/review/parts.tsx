import { Cards } from "../../components/Card";
import { Progress } from "../../components/Progress";
import type { Job } from "../../engine";
import type { ReviewedSeat } from "../../engine/calls";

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

export function isUnseen(seat: ReviewedSeat): boolean {
  return seat.cards.includes("?");
}

/** A seat's cards, with a back for each one that was never seen. */
export function SeatCards({ cards }: { cards: string }) {
  const seen = cards.replace("?", "");
  return (
    <span class="review-cards">
      {seen && <Cards cards={seen} size="s" />}
      {seen.length < 4 && (
        <span class="cards cards-s" role="img" aria-label="not shown">
          {seen === "" && <span class="card card-s face-down" />}
          <span class="card card-s face-down" />
        </span>
      )}
    </span>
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
