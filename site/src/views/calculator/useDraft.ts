import { useState } from "preact/hooks";
import { type Change, type Params, setLink } from "../../link";
import { isTidy, join, type Parts, type Place, padded, partsOf, placesOf, readingAt, unjoin, withText } from "./parts";
import { cardsText, type Readings, type Slot } from "./slots";
import { joinStakes, splitStakes, stakesFor } from "./stakes";
import { useLayout } from "./useLayout";

export type Draft = ReturnType<typeof useDraft>;

/** The deal as it is being edited. Its text lives in the link, and every edit goes through there. */
export function useDraft(text: string, params: Params) {
  const layout = useLayout(text);
  // The text drops spaces that a field must keep while someone types in it.
  const [typed, setTyped] = useState<{ parts: Parts; place: Place }>();
  const read = layout.value && partsOf(layout.value);
  const latest = typed && join(typed.parts) === text ? typed : undefined;
  const newSeats = latest && read ? read.seats.length - latest.parts.seats.length : 0;
  const own = newSeats === 0 ? latest : undefined;
  const current = own ? own.parts : (read ?? unjoin(text));
  // For the moment that the engine needs, the old rows are steadier than a guess at untidy text.
  const settling = !own && !read && layout.working && !isTidy(current) && layout.last;
  const parts = settling ? partsOf(settling) : current;

  const readingsOf = (of: Parts): Readings => new Map(placesOf(of).map((at) => [at, readingAt(of, at, layout.last)]));
  const stakes = params.stakes === undefined ? undefined : stakesFor(params.stakes, parts.seats.length);

  function setText(deal: string, how: Change, more: Params = {}) {
    // Asking for a long exact count holds for one deal.
    setLink({ deal, method: params.method === "exact" ? undefined : params.method, ...more }, how);
  }

  function edit(next: Parts, place: Place, how: Change = "step", more: Params = {}): Readings {
    setTyped({ parts: next, place });
    setText(join(next), how, more);
    return readingsOf(next);
  }

  const setPart = (place: Place, part: string, how?: Change) => edit(withText(current, place, part), place, how);

  function dropSeat(from: Parts, row: number, more: Params = {}) {
    const others = <T>(list: readonly T[]) => list.filter((_, index) => index !== row);
    const left = stakes && { stakes: joinStakes(others(stakes)) };
    edit(padded({ ...from, seats: others(from.seats) }), "dead", "step", { ...left, ...more });
  }

  return {
    text,
    parts,
    stakes,
    readings: readingsOf(parts),
    /** Whether the rows are those of the text now shown. */
    ready: !layout.working,
    /** The place whose own field or slot made the present text, if one did. */
    source: own?.place,
    /** The row where the text ends, if what was typed in a seat's field turned out to be several seats. */
    overflow: newSeats > 0 && typeof latest?.place === "number" ? latest.place + newSeats : undefined,
    setPart,
    setWhole(deal: string) {
      setTyped(undefined);
      setText(deal, "typing");
    },
    /** Puts a card in a slot, or with no card empties it. Returns how the deal then reads. */
    put({ place, index }: Slot, card?: string): Readings {
      const cards = [...readingAt(current, place, layout.last).cards];
      cards.splice(index, 1, ...(card ? [card] : []));
      return setPart(place, cardsText(place, cards));
    },
    addSeat: () => edit({ ...current, seats: [...current.seats, "?"] }, current.seats.length),
    removeSeat: (row: number) => dropSeat(current, row),
    /** The seat's cards become dead, and its stake stays in the pots. */
    fold(row: number) {
      const [gone, held] = [readingAt(current, "dead", layout.last), readingAt(current, row, layout.last)];
      const dead = (gone.kind === "cards" ? gone.cards.join("") : `${current.dead} `) + held.cards.join("");
      const stake = stakes?.[row]?.trim();
      const folded = stake && joinStakes([...splitStakes(params.folded ?? "").filter(Boolean), stake]);
      dropSeat({ ...current, dead }, row, folded ? { folded } : {});
    },
    setStake(row: number, stake: string) {
      const next = (stakes ?? []).map((old, index) => (index === row ? stake.replaceAll(";", ",") : old));
      setLink({ stakes: joinStakes(next) }, "typing");
    },
    clearAll() {
      setTyped(undefined);
      setText("", "step", { stakes: undefined, folded: undefined, pot: undefined });
    },
  };
}
