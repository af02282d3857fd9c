import { Choice } from "../../components/Choice";
import { type Option, Select } from "../../components/Select";
import { SmallButton } from "../../components/SmallButton";
import type { Filters, Offer, Shown } from "../../engine/calls";
import { gameNamed } from "../../engine/games";
import { capital, whole } from "../../lib/format";
import { filterBy, filters, look } from "./session";

const ONLY: { value: NonNullable<Filters["only"]> | "all"; label: string }[] = [
  { value: "all", label: "All" },
  { value: "showdowns", label: "Showdowns" },
  { value: "all-ins", label: "All-ins" },
];

/** The list, the totals and the graph all follow these. One that would offer no choice is not drawn. */
export function FilterBar({ shown: { offers, totals } }: { shown: Shown }) {
  const now = filters.value;
  const positions = offers.positions.map((value) => ({ value, label: value }));
  const games = offers.games.values.map(([value]) => ({ value, label: gameNamed(value).label }));
  const currencies = [
    ...(offers.tournaments ? [{ value: offers.tournaments, label: "All tournaments" }] : []),
    ...offers.currencies.values.map(([value, hands]) => ({ value, label: `${capital(value)} (${whole(hands)})` })),
  ];
  const heroes = now.hero === undefined ? offers.heroes.values.map(([name]) => name) : [];
  // The chosen hero's file may have been taken out since.
  const inForce = { ...now, saved_by: heroes.find((name) => name === now.saved_by) };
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
    <section class="stack" aria-label="Filters">
      <div class="review-selects">
        {heroes.length > 0 && (
          <Select
            label="Hero"
            value={inForce.saved_by ?? totals.name ?? ""}
            options={byName(offers.heroes)}
            onChange={(saved_by) => filterBy({ saved_by })}
          />
        )}
        {select("hero", "Player", "The hero", byName(offers.players))}
        {select("position", "Position", "All", positions)}
        {select("against", "Against", "Anyone", byName(offers.opponents))}
        {select("game", "Game", "All", games)}
        {select("currency", "Currency", "All", currencies)}
      </div>
      <div class="row spread apart review-heading">
        <Choice
          label="Show"
          value={now.only ?? "all"}
          options={ONLY}
          onChange={(only) => filterBy({ only: only === "all" ? undefined : only })}
        />
        {Object.values(inForce).some((value) => value !== undefined) && (
          <SmallButton class="quiet" onClick={() => look({})}>
            Reset filters
          </SmallButton>
        )}
      </div>
    </section>
  );
}

/** The commonest names, in the order of the alphabet, each with its number of hands. */
function byName({ values, more }: Offer): Option[] {
  const options = [...values]
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([value, hands]) => ({ value, label: `${value} (${whole(hands)})` }));
  return more > 0 ? [...options, { label: `And ${whole(more)} with fewer hands` }] : options;
}
