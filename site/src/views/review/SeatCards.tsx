import { Cards } from "../../components/Card";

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
