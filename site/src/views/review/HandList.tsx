import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Cards } from "../../components/Card";
import { Choice } from "../../components/Choice";
import type { ListedHand } from "../../engine/calls";
import { counted, whole } from "../../lib/format";
import { isWide } from "../../lib/width";
import { change, type Filter } from "./session";
import { gain, gainClass, money } from "./words";

const PAGE_SIZE = 20;
const FILTERS: { value: Filter; label: string }[] = [
  { value: "all", label: "All" },
  { value: "showdown", label: "Showdowns" },
  { value: "all_in", label: "All-ins" },
];

interface HandListProps {
  hands: readonly ListedHand[];
  filter: Filter;
  page: number;
  chosen: number | undefined;
  /** Drawn under the chosen hand. */
  children: ComponentChildren;
}

export function HandList({ hands, filter, page, chosen, children }: HandListProps) {
  const wide = isWide();
  const listed = useMemo(
    () => [...hands.entries()].filter(([, hand]) => filter === "all" || hand[filter]),
    [hands, filter],
  );
  const first = page * PAGE_SIZE;
  const last = Math.min(first + PAGE_SIZE, listed.length);

  const section = useRef<HTMLElement>(null);
  const afterDrawing = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    afterDrawing.current?.();
    afterDrawing.current = undefined;
  }, [chosen, page]);

  /** The row stays under the finger, though a hand that was open above it closes. */
  function choose(index: number, row: HTMLElement) {
    const { top } = row.getBoundingClientRect();
    if (!wide) afterDrawing.current = () => scrollBy(0, row.getBoundingClientRect().top - top);
    change({ chosen: index === chosen && !wide ? undefined : index });
  }

  function turn(to: number) {
    afterDrawing.current = () => section.current?.scrollIntoView();
    change({ page: to });
  }

  return (
    <section class="stack" aria-labelledby="review-hands" ref={section}>
      <div class="review-heading">
        <h2 id="review-hands">{counted(listed.length, "hand")}</h2>
        <Choice label="Show" value={filter} options={FILTERS} onChange={(to) => change({ filter: to, page: 0 })} />
      </div>
      {listed.length > 0 && (
        <ol class="review-list">
          {listed.slice(first, last).map(([index, hand]) => (
            <li key={index}>
              <button
                type="button"
                {...(wide ? { "aria-current": index === chosen } : { "aria-expanded": index === chosen })}
                onClick={({ currentTarget }) => choose(index, currentTarget)}
              >
                <Row hand={hand} number={index + 1} />
              </button>
              {index === chosen && children}
            </li>
          ))}
        </ol>
      )}
      {listed.length > PAGE_SIZE && (
        <div class="review-heading">
          <Turn label="Previous" to={page > 0 ? page - 1 : undefined} onTurn={turn} />
          <span class="muted small">
            {whole(first + 1)} to {whole(last)}
          </span>
          <Turn label="Next" to={last < listed.length ? page + 1 : undefined} onTurn={turn} />
        </div>
      )}
    </section>
  );
}

/** Stays focusable at the list's end, so that the keyboard does not lose its place. */
function Turn({ label, to, onTurn }: { label: string; to: number | undefined; onTurn: (page: number) => void }) {
  return (
    <button
      type="button"
      class="button small"
      aria-disabled={to === undefined}
      onClick={() => to !== undefined && onTurn(to)}
    >
      {label}
    </button>
  );
}

function Row({ hand, number }: { hand: ListedHand; number: number }) {
  return (
    <>
      <span class="review-row-cards">
        {hand.cards && <Cards cards={hand.cards} size="s" />}
        {hand.board ? <Cards cards={hand.board} size="s" /> : <span class="muted small">No flop</span>}
      </span>
      <span class={`num ${gainClass(hand.net ?? 0)}`}>{hand.net !== null && gain(hand.net, hand.unit)}</span>
      <span class="muted small">
        {whole(number)}. {hand.all_in ? "All-in, pot" : hand.showdown ? "Showdown, pot" : "Pot"}{" "}
        {money(hand.pot, hand.unit)}
      </span>
      <span class="muted small num">{hand.all_in_ev !== null && `all-in EV ${gain(hand.all_in_ev, hand.unit)}`}</span>
    </>
  );
}
