import { computed } from "@preact/signals";
import { Disclosure, isDisclosed } from "../../components/Disclosure";
import { counted, percent, signed, whole } from "../../lib/format";
import { ExportButton } from "./ExportButton";
import { NumberHeads } from "./parts";
import { filterBy, filters, loaded, selected } from "./session";
import { grouped, playersOf, type Rates, ratesOf, withHero } from "./totals";
import { gain, gainClass } from "./words";

const PLAYERS = "Every player’s net";
const MOST_PLAYERS = 50;
const UNKNOWN = "Unknown";

const positions = computed(() => {
  const played = withHero(selected.value.rows);
  const groups = new Map(grouped(played, ({ hero }) => hero.position ?? UNKNOWN));
  const held = [...loaded.value.positions, UNKNOWN].filter((name) => groups.has(name));
  return { each: held.map((name) => ({ name, rates: ratesOf(groups.get(name) ?? []) })), all: ratesOf(played) };
});

const named = computed(() => selected.value.rows.filter(({ hand }) => !hand.anonymous));

/** In a home game's unit, or else in the one with most hands. */
const players = computed(() => {
  const units = grouped(named.value, ({ hand }) => hand.unit);
  const [unit, rows] = units.find(([, own]) => own.some(({ hand }) => hand.home_game)) ?? units[0] ?? ["", []];
  const all = playersOf(rows);
  const shown = all.slice(0, MOST_PLAYERS).sort((one, other) => other.net - one.net);
  return { unit, hands: rows.length, count: all.length, shown, otherUnits: units.length > 1 };
});

export function ByPosition() {
  const { each, all } = positions.value;
  if (all.hands === 0) return null;
  return (
    <Disclosure title="By position">
      <div class="scroll">
        <table class="data review-table" aria-label="By position">
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">Position</span>
              </th>
              <NumberHeads names={["Hands", "bb/100", "EV bb/100", "VPIP", "PFR"]} />
            </tr>
          </thead>
          <tbody>
            {each.map(({ name, rates }) => (
              <RatesRow key={name} name={name} rates={rates} />
            ))}
          </tbody>
          <tfoot>
            <RatesRow name="All" rates={all} />
          </tfoot>
        </table>
      </div>
      <p class="muted small">
        bb/100 is the big blinds won for every 100 hands, and EV the same by all-in EV. VPIP is how often the hero put
        money in by choice before the flop, and PFR how often they raised, of the hands in which they had a turn.
      </p>
      <ExportButton rows={selected.value.rows} by="position" />
    </Disclosure>
  );
}

function RatesRow({ name, rates }: { name: string; rates: Rates }) {
  const { hands, rated, turns } = rates;
  const rate = (blinds: number) => (
    <td class="num">
      {rated > 0 ? <span class={gainClass(blinds)}>{signed(blinds, 1)}</span> : "–"}
      {rated < hands && <small> of {whole(rated)}</small>}
    </td>
  );
  const share = (count: number) => (
    <td class="num">
      {turns > 0 ? percent(count / turns, 0) : "–"}
      {turns < hands && <small> of {whole(turns)}</small>}
    </td>
  );
  return (
    <tr>
      <th scope="row">{name}</th>
      <td class="num">{whole(hands)}</td>
      {rate(rates.net)}
      {rate(rates.expected)}
      {share(rates.entered)}
      {share(rates.raised)}
    </tr>
  );
}

/** Open from the start for a home game, and where there is no hero to follow. */
export function ByPlayer() {
  const { hands } = loaded.value;
  if (named.value.length === 0) return null;
  const atFirst = hands.some((hand) => hand.home_game) || hands.every((hand) => hand.hero === null);
  return (
    <Disclosure title={PLAYERS} open={atFirst}>
      {isDisclosed(PLAYERS, atFirst) && <PlayerTable />}
    </Disclosure>
  );
}

function PlayerTable() {
  const { unit, hands, count, shown, otherUnits } = players.value;
  const { rows } = selected.value;
  return (
    <>
      <div class="scroll">
        <table class="data review-table" aria-label={PLAYERS}>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <NumberHeads names={["Net", "All-in EV"]} />
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, hands, net, expected }) => (
              <tr key={name}>
                <th scope="row">
                  <button
                    type="button"
                    class="review-name"
                    aria-pressed={name === filters.value.hero}
                    onClick={() => filterBy({ hero: name === filters.value.hero ? undefined : name })}
                  >
                    <bdi>{name}</bdi>
                  </button>
                  <small>{counted(hands, "hand")}</small>
                </th>
                <td class={`num ${gainClass(net)}`}>{gain(net, unit)}</td>
                <td class="num">{gain(expected, unit)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted small">
        Over {counted(hands, "hand")} in {unit}. {otherUnits && "Choose another currency for the rest. "}
        {named.value.length < rows.length && "Hands whose site hides the names are left out. "}
        {shown.length < count && `These ${shown.length} played most, and the CSV has all ${whole(count)}. `}
        Choose a name to follow that player.
      </p>
      <ExportButton rows={rows} by="player" />
    </>
  );
}
