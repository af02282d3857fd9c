import "./HandOnBoard.css";
import type { ComponentChildren } from "preact";
import { type CardSize, Cards } from "./Card";

/** Some cards under a caption. */
export function CardGroup({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="card-group">
      <figcaption>{caption}</figcaption>
      {children}
    </figure>
  );
}

interface HandOnBoardProps {
  hole: string;
  board: string;
  size?: CardSize;
  marked?: readonly string[];
}

export function HandOnBoard({ hole, board, size, marked }: HandOnBoardProps) {
  return (
    <div class="hand-on-board">
      <CardGroup caption="Hole cards">
        <Cards cards={hole} size={size} marked={marked} />
      </CardGroup>
      <CardGroup caption="Board">
        <Cards cards={board} size={size} marked={marked} />
      </CardGroup>
    </div>
  );
}
