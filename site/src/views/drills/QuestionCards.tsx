import { Cards, Pips } from "../../components/Card";
import { cardName, splitCards } from "../../components/deck";
import { CardGroup, HandOnBoard } from "../../components/HandOnBoard";
import type { DrillGrade, DrillQuestion } from "../../engine/calls";

interface QuestionCardsProps {
  question: DrillQuestion;
  /** Once there is one, the cards that play are marked. */
  verdict?: DrillGrade;
  picked: readonly string[];
  onToggle: (card: string) => void;
}

export function QuestionCards({ question, verdict, picked, onToggle }: QuestionCardsProps) {
  const { drill, hands, board } = question;
  const playing = (seat: number) => verdict && splitCards(verdict.fives[seat]?.cards ?? "");

  if (drill === "winner") {
    return (
      <div class="hand-on-board showdown-cards">
        {hands.map((hand, seat) => (
          <CardGroup key={hand} caption={`Seat ${seat + 1}`}>
            <Cards cards={hand} size="l" marked={playing(seat)} />
          </CardGroup>
        ))}
        <CardGroup caption="Board">
          <Cards cards={board} size="l" marked={playing(verdict?.winners[0] ?? 0)} />
        </CardGroup>
      </div>
    );
  }
  if (drill === "name" || verdict)
    return <HandOnBoard hole={hands[0] ?? ""} board={board} size="l" marked={playing(0)} />;

  const group = (caption: string, cards: string) => (
    <CardGroup caption={caption}>
      <span class="cards">
        {splitCards(cards).map((card) => (
          <button
            key={card}
            type="button"
            class={`card card-l${picked.includes(card) ? " marked" : ""}`}
            aria-label={cardName(card)}
            aria-pressed={picked.includes(card)}
            data-card={card}
            onClick={() => onToggle(card)}
          >
            <Pips card={card} />
          </button>
        ))}
      </span>
    </CardGroup>
  );
  return (
    <div class="hand-on-board">
      {group("Hole cards", hands[0] ?? "")}
      {group("Board", board)}
    </div>
  );
}
