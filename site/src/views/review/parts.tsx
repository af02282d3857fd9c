import { Cards } from "../../components/Card";
import { splitCards } from "../../components/deck";
import { Progress } from "../../components/Progress";
import { StopButton } from "../../components/StopButton";
import type { Job } from "../../engine";
import type { ReviewedSeat } from "../../engine/calls";
import { gameNamed } from "../../engine/games";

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

/** A job's progress with a way to stop it, and then a way to start it again. */
export function Working({ job, label }: { job: Job<unknown>; label: string }) {
  if (!job.stopped && job.state !== "working" && job.state !== "loading") return null;
  return (
    <div class="review-working">
      <span class="muted small">{job.stopped ? "Stopped" : label}</span>
      {!job.stopped && <Progress value={job.progress} label={label} />}
      <StopButton job={job} again="Start again" />
    </div>
  );
}
