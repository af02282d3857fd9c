import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Cards } from "../../components/Card";
import { counted, signed, whole } from "../../lib/format";
import { isWide } from "../../lib/width";
import { ExportButton } from "./ExportButton";
import { Select } from "./parts";
import { commonUnit, endingOf, type Row, type Sort } from "./selection";
import { filters, listed, loaded, look, open, PAGE_SIZE, place, sort } from "./session";
import { capital, gain, gainClass, money, origin } from "./words";

const SORTS: { value: Sort; label: string }[] = [
  { value: "time", label: "Oldest first" },
  { value: "newest", label: "Newest first" },
  { value: "loss", label: "Biggest loss" },
  { value: "win", label: "Biggest win" },
  { value: "pot", label: "Biggest pot" },
  { value: "luck", label: "Worst luck" },
  { value: "good-luck", label: "Best luck" },
];

interface HandListProps {
  /** The open hand's identity. */
  chosen: string | undefined;
  /** Drawn under that hand. */
  children: ComponentChildren;
}

export function HandList({ chosen, children }: HandListProps) {
  const wide = isWide();
  const rows = listed.value;
  const all = loaded.value.hands.length;
  // An edit in the field may have made the list shorter.
  const page = Math.min(place.value.page, Math.max(Math.ceil(rows.length / PAGE_SIZE) - 1, 0));
  const first = page * PAGE_SIZE;
  const last = Math.min(first + PAGE_SIZE, rows.length);
  const ranked = sort.value !== "time" && sort.value !== "newest";

  const section = useRef<HTMLElement>(null);
  const { landing } = place.value;
  // Coming back from another view is no new landing: the page returns to where it was left.
  const landed = useRef(landing);
  useLayoutEffect(() => {
    if (landing === landed.current) return;
    landed.current = landing;
    if (landing?.on === "list") section.current?.scrollIntoView();
    else if (landing) section.current?.querySelector("[aria-expanded=true]")?.scrollIntoView();
  }, [landing]);

  function choose(identity: string) {
    if (identity === chosen && !wide) place.value = { page };
    else open(identity);
  }

  function turn(to: number) {
    place.value = { page: to, chosen: wide ? chosen : undefined, landing: { on: "list" } };
  }

  return (
    <section class="stack review-hands" aria-labelledby="review-hands" ref={section}>
      <div class="review-heading">
        <h2 id="review-hands">
          {rows.length < all && `${whole(rows.length)} of `}
          {counted(all, "hand")}
        </h2>
        <Select label="Sort" inline value={sort.value} options={SORTS} onChange={(by) => look(filters.value, by)} />
      </div>
      {rows.length === 0 && <p class="muted">No hand passes the filters.</p>}
      {ranked && rows.length > 0 && commonUnit(rows) === undefined && (
        <p class="muted small">The currencies differ, so the hands are compared in big blinds.</p>
      )}
      {rows.length > 0 && (
        <ol class="review-list">
          {rows.slice(first, last).map((row) => {
            const { identity } = row.hand;
            return (
              <li key={identity}>
                <button
                  type="button"
                  {...(wide ? { "aria-current": identity === chosen } : { "aria-expanded": identity === chosen })}
                  onClick={() => choose(identity)}
                >
                  <HandRow row={row} />
                </button>
                {identity === chosen && children}
              </li>
            );
          })}
        </ol>
      )}
      {rows.length > PAGE_SIZE && (
        <div class="review-heading">
          <Turn label="Previous" to={page > 0 ? page - 1 : undefined} onTurn={turn} />
          <span class="muted small">
            {whole(first + 1)} to {whole(last)}
          </span>
          <Turn label="Next" to={last < rows.length ? page + 1 : undefined} onTurn={turn} />
        </div>
      )}
      {rows.length > 0 && <ExportButton rows={rows} by="hand" />}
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

function HandRow({ row }: { row: Row }) {
  const { hand, hero } = row;
  const { unit } = hand;
  const ending = endingOf(row);
  const facts = [hero?.position, ending !== "fold" && ending, `pot ${money(hand.pot, unit)}`];
  const asides = [
    hero && hero.net !== 0 && hand.big_blind > 0 && `${signed(hero.net / hand.big_blind, 1)} bb`,
    hero && hero.all_in_ev !== null && `all-in EV ${gain(hero.all_in_ev, unit)}`,
  ];
  return (
    <>
      <span class="review-row-line">
        <span class="review-row-cards">
          {hero?.cards && <Cards cards={hero.cards} size="s" />}
          {hand.board ? <Cards cards={hand.board} size="s" /> : <span class="muted small">No flop</span>}
        </span>
        {hero && <b class={`num ${gainClass(hero.net)}`}>{gain(hero.net, unit)}</b>}
      </span>
      <span class="review-row-line small">
        <span>{capital(facts.filter(Boolean).join(", "))}</span>
        {hero && <span class="muted num">{asides.filter(Boolean).join(", ")}</span>}
      </span>
      <span class="review-origin review-row-origin muted">
        {origin(hand).map((part) => (
          <span key={part}>{part}</span>
        ))}
        {hand.contradicted && <span class="badge warn">Cards contradict the winner</span>}
      </span>
    </>
  );
}
