import { computed } from "@preact/signals";
import { Choice } from "../../components/Choice";
import { gameNamed } from "../../engine/games";
import { whole } from "../../lib/format";
import { type Option, Select } from "./parts";
import { type Filters, opponents, TOURNAMENTS } from "./selection";
import { allRows, filterBy, filters, followed, loaded, look } from "./session";
import { grouped } from "./totals";
import { capital } from "./words";

/** A fast-fold session has thousands of players, most of them met once. */
const MOST_NAMES = 200;
const ONLY: { value: NonNullable<Filters["only"]> | "all"; label: string }[] = [
  { value: "all", label: "All" },
  { value: "showdowns", label: "Showdowns" },
  { value: "all-ins", label: "All-ins" },
];

const onOffer = computed(() => {
  const { hands } = loaded.value;
  const units = grouped(hands, (hand) => hand.unit);
  const tournaments = units.filter(([, [hand]]) => hand?.tournament).length;
  return {
    players: byName(hands.flatMap((hand) => (hand.anonymous ? [] : hand.players))),
    games: grouped(hands, (hand) => hand.game).map(([value]) => ({ value, label: gameNamed(value).label })),
    currencies: [
      ...(tournaments > 1 && tournaments < units.length ? [{ value: TOURNAMENTS, label: "All tournaments" }] : []),
      ...units.map(([value, own]) => ({ value, label: `${capital(value)} (${whole(own.length)})` })),
    ],
  };
});

const forHero = computed(() => {
  const rows = allRows.value;
  const held = new Set(rows.map((row) => row.hero?.position));
  return {
    positions: loaded.value.positions.filter((name) => held.has(name)).map((value) => ({ value, label: value })),
    opponents: byName(rows.flatMap((row) => (row.hero || followed.value === undefined ? opponents(row) : []))),
  };
});

/** The list, the totals and the graph all follow these. One that would offer no choice is not drawn. */
export function FilterBar() {
  const now = filters.value;
  const { players, games, currencies } = onOffer.value;
  const select = (name: Exclude<keyof Filters, "only">, label: string, any: string, options: readonly Option[]) =>
    (options.length > 1 || now[name] !== undefined) && (
      <Select
        label={label}
        value={now[name] ?? ""}
        options={[{ value: "", label: any }, ...options]}
        onChange={(value) => filterBy({ [name]: value || undefined })}
      />
    );
  return (
    <section class="review-filters" aria-label="Filters">
      <div class="review-selects">
        {select("hero", "Player", "The hero", players)}
        {select("position", "Position", "All", forHero.value.positions)}
        {select("against", "Against", "Anyone", forHero.value.opponents)}
        {select("game", "Game", "All", games)}
        {select("currency", "Currency", "All", currencies)}
      </div>
      <div class="review-heading">
        <Choice
          label="Show"
          value={now.only ?? "all"}
          options={ONLY}
          onChange={(only) => filterBy({ only: only === "all" ? undefined : only })}
        />
        {Object.values(now).some((value) => value !== undefined) && (
          <button type="button" class="button small quiet" onClick={() => look({})}>
            Reset filters
          </button>
        )}
      </div>
    </section>
  );
}

/** The commonest names, in the order of the alphabet, each with its number of hands. */
function byName(players: readonly { name: string }[]): Option[] {
  const names = grouped(players, (player) => player.name);
  const more = names.length - MOST_NAMES;
  const options = names
    .slice(0, MOST_NAMES)
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([value, own]) => ({ value, label: `${value} (${whole(own.length)})` }));
  return more > 0 ? [...options, { label: `And ${whole(more)} with fewer hands` }] : options;
}
