import { Icon } from "../../components/Icon";
import type { Answer } from "../../engine/calls";
import { setLink } from "../../link";
import { stakeRowOf } from "./fault";
import { type Editing, Places } from "./Places";
import { MOST_SEATS } from "./parts";
import { SeatRow } from "./SeatRow";
import { dealersSlot, randomCard } from "./slots";

/** A few rows past the limit are drawn, so that they can be removed. */
const MOST_ROWS = 2 * MOST_SEATS;

/** The board, the seats with their figures, and the buttons that change them. */
export function Table({ editing, answer, stale }: { editing: Editing; answer: Answer | undefined; stale: boolean }) {
  const { draft, chooser } = editing;
  const rows = draft.parts.seats.length;
  const slot = dealersSlot(draft.readings);
  const wrongStake = answer?.chips_refusal?.unfinished ? undefined : answer?.chips_refusal;

  function addSeat() {
    if (rows >= MOST_SEATS) return;
    draft.addSeat();
    chooser.follow(rows);
  }

  function dealCard() {
    if (slot) draft.put(slot, randomCard(draft.readings));
    chooser.reset();
  }

  function clearAll() {
    draft.clearAll();
    chooser.reset();
  }

  const toggleStakes = () => setLink({ stakes: draft.stakes ? undefined : "", folded: undefined, pot: undefined });

  return (
    <section class="table" aria-label="The deal">
      <Places editing={editing} />
      <ol class="seats">
        {draft.parts.seats.slice(0, MOST_ROWS).map((seat, row) => (
          <SeatRow
            key={row}
            editing={editing}
            row={row}
            player={seat.trim() ? answer?.players.find((player) => player.row === row) : undefined}
            stale={stale}
            stakeError={stakeRowOf(wrongStake) === row ? wrongStake?.message : undefined}
            estimate={answer?.estimate ?? false}
          />
        ))}
      </ol>
      <div class="table-tools">
        <button type="button" class="button small quiet" aria-disabled={rows >= MOST_SEATS} onClick={addSeat}>
          <Icon name="plus" />
          Add seat
        </button>
        <button type="button" class="button small quiet" aria-disabled={!slot} onClick={dealCard}>
          Deal a card
        </button>
        <button type="button" class="button small quiet" aria-pressed={Boolean(draft.stakes)} onClick={toggleStakes}>
          Stakes
        </button>
        <button type="button" class="button small quiet" onClick={clearAll}>
          Clear all
        </button>
      </div>
    </section>
  );
}
