/** Push or fold, and what the stacks are worth, to share. */

import type { Chart, Charts, Worth } from "../../engine/calls";
import { HOLDEM } from "../../engine/games";
import { percent } from "../../lib/format";
import { gridOf, type Summary } from "../../share/summary";

interface Shown {
  charts: Charts | undefined;
  chart: Chart | undefined;
  /** The class that was asked about. */
  chosen: string | undefined;
  advice: { verdict: string; reason: string } | undefined | false;
  worth: Worth | undefined;
}

export function summaryOf({ charts, chart, chosen, advice, worth }: Shown): Summary | undefined {
  const values = {
    topic: "Tournament",
    question: "",
    embedHeight: chart ? 860 : 320 + 64 * (worth?.players.length ?? 0),
    columns: worth ? ["By ICM", "Stack", "By chips"] : [],
    seats: (worth?.players ?? []).map(({ seat, name, stack, value, chip_split }, row) => ({
      row,
      name: name ? `${seat} ${name}` : seat,
      figures: [value, stack, chip_split],
    })),
  };
  if (!charts || !chart || !advice) {
    return worth && { ...values, headline: "What each stack is worth", basis: { text: "ICM", simulated: false } };
  }
  const plays = `${chart.seat} ${chart.against ? "calls" : "pushes"} ${percent(chart.share, 1)}`;
  const stacks = Object.entries(charts.big_blinds).map(([seat, stack]) => `${seat} ${stack}`);
  const notes = [chart.deep && charts.deep_note, charts.unsettled_note];
  return {
    ...values,
    headline: advice.verdict,
    reason: advice.reason,
    grid: { ...gridOf(HOLDEM.ranks, (hand) => chart.hands[hand]?.[0]), caption: plays, chosen },
    lines: [`Stacks in big blinds: ${stacks.join(", ")}`, ...notes.filter((note) => typeof note === "string")],
    spelledOut: [`${plays}: ${chart.range || "no hand"}`],
    basis: { text: `Solved: all in or fold${charts.unit === "prizes" ? ", by ICM" : ""}`, simulated: false },
  };
}
