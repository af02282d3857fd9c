import "./HandOnBoard.css";
import type { ComponentChildren } from "preact";
import { Cards } from "./Card";

/** Some cards under a caption. */
export function CardGroup({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="stack tight card-group">
      <figcaption class="muted fine">{caption}</figcaption>
      {children}
    </figure>
  );
}

export function HandOnBoard({ hole, board, marked }: { hole: string; board: string; marked: readonly string[] }) {
  return (
    <div class="hand-on-board">
      <CardGroup caption="Hole cards">
        <Cards cards={hole} marked={marked} />
      </CardGroup>
      <CardGroup caption="Board">
        <Cards cards={board} marked={marked} />
      </CardGroup>
    </div>
  );
}
