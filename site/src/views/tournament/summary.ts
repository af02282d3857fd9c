/** Push or fold, and what the stacks are worth, to share. */

import type { Chart, Charts, Worth } from "../../engine/calls";
import { HOLDEM } from "../../engine/games";
import { percent } from "../../lib/format";
import { type Asked, givenLines, gridOf, type Summary } from "../../share/summary";

interface Shown {
  charts: Charts | undefined;
  chart: Chart | undefined;
  /** The class that was asked about. */
  chosen: string | undefined;
  advice: { verdict: string; reason: string } | undefined | false;
  worth: Worth | undefined;
  given: Asked;
  model: string;
}

export function summaryOf({ charts, chart, chosen, advice, worth, given, model }: Shown): Summary | undefined {
  const lines = givenLines(chart ? given : { Prizes: given.Prizes ?? "" });
  const notes = [chart?.deep && charts?.deep_note, charts?.unsettled_note].filter((note) => typeof note === "string");
  const ofGrid = 610 + 22 * Math.floor(lines.join().length / 45) + 55 * notes.length;
  const values = {
    topic: "Tournament",
    question: "",
    embedHeight: chart ? ofGrid : 320 + 64 * (worth?.players.length ?? 0),
    columns: worth ? ["By ICM", "Stack", "By chips"] : [],
    seats: (worth?.players ?? []).map(({ seat, name, stack, value, chip_split }, row) => ({
      row,
      name: name ? `${seat} ${name}` : seat,
      figures: [value, stack, chip_split],
    })),
  };
  if (!charts || !chart || !advice) {
    return (
      worth && { ...values, lines, headline: "What each stack is worth", basis: { text: "ICM", simulated: false } }
    );
  }
  const plays = `${chart.seat} ${chart.against ? "calls" : "pushes"} ${percent(chart.share, 1)}`;
  const stacks = Object.entries(charts.big_blinds).map(([seat, stack]) => `${seat} ${stack}`);
  return {
    ...values,
    headline: advice.verdict,
    reason: advice.reason,
    grid: { ...gridOf(HOLDEM.ranks, (hand) => chart.hands[hand]?.[0]), caption: plays, chosen },
    lines: [...lines, `Stacks in big blinds: ${stacks.join(", ")}`, ...notes],
    spelledOut: [`${plays}: ${chart.range || "no hand"}`],
    basis: { text: `Solved: ${model}`, simulated: false },
  };
}
