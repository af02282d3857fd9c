import { useState } from "preact/hooks";
import { useWide } from "../../components/useWide";
import type { Place } from "./parts";
import { dealersSlot, nextSlot, type Readings, type Slot } from "./slots";

export type Tool = "cards" | "range";
export type Chooser = ReturnType<typeof useChooser>;

/** Which slot is in focus, and whether the card picker or the range grid is there for it. */
export function useChooser(readings: Readings) {
  const [chosen, setChosen] = useState<Slot>();
  const [tool, setTool] = useState<Tool>();
  const [open, setOpen] = useState(false);
  const wide = useWide();
  const [calls, setCalls] = useState(0);

  const wanted = (chosen && readings.has(chosen.place) ? chosen : dealersSlot(readings)) ?? { place: "dead", index: 0 };
  const reading = readings.get(wanted.place);
  const last = wanted.place === "board" ? 4 : wanted.place === "dead" ? Number.POSITIVE_INFINITY : 1;
  const index = chosen?.place === wanted.place ? wanted.index : last;
  const slot: Slot = { place: wanted.place, index: Math.min(index, reading?.cards.length ?? 0, last) };
  const natural: Tool = reading?.kind === "range" ? "range" : "cards";

  function point(at: Slot | undefined, using?: Tool) {
    setChosen(at);
    setTool(using);
  }

  return {
    slot,
    tool: typeof slot.place === "number" ? (tool ?? natural) : "cards",
    open,
    /** Goes up each time that the user asks for the chooser, so that it can take the focus. */
    calls,
    setTool: (using: Tool) => point(slot, using),
    /** Follows the user to a place without coming forward. */
    follow: (place: Place) =>
      place !== chosen?.place && point({ place, index: readings.get(place)?.cards.length ?? 0 }),
    call(at: Slot, using?: Tool) {
      point(at, using);
      setOpen(!wide);
      setCalls(calls + 1);
    },
    /** Moves on after a pick, given how the deal now reads. */
    advance(after: Readings) {
      const next = nextSlot(after, slot.place);
      point(next ?? slot, "cards");
      if (!next) setOpen(false);
    },
    close: () => setOpen(false),
    reset: () => point(undefined),
  };
}
