import { Cards } from "../../components/Card";
import { CardGroup } from "../../components/HandOnBoard";
import type { Drill, DrillGrade } from "../../engine/calls";

interface ExplanationProps {
  drill: Drill;
  verdict: DrillGrade;
  repeated: boolean;
}

export function Explanation({ drill, verdict, repeated }: ExplanationProps) {
  const { right, why, fives, mistaken, lesson } = verdict;
  return (
    <div class={`stack verdict ${right ? "right" : "wrong"}`} data-testid="verdict">
      <p>
        <strong>{right ? "Right." : "Wrong."}</strong> {why}
      </p>
      <div class="hand-on-board">
        {fives.map(({ name, cards }, seat) => (
          <CardGroup key={seat} caption={drill === "winner" ? `Seat ${seat + 1}: ${name}` : name}>
            <Cards cards={cards} size="s" />
          </CardGroup>
        ))}
        {mistaken && (
          <CardGroup caption="Your five">
            <Cards cards={mistaken} size="s" />
          </CardGroup>
        )}
      </div>
      {lesson && <p class="small">{lesson}</p>}
      {repeated && <p class="muted small">You have answered this one before, so your score stays as it was.</p>}
    </div>
  );
}
