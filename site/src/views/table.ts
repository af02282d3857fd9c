import type { ComponentType } from "preact";
import { CalculatorView } from "./calculator/CalculatorView";
import { DrillsView } from "./drills/DrillsView";
import { MatchupsView } from "./matchups/MatchupsView";
import { OutsView } from "./outs/OutsView";
import { RankingsView } from "./rankings/RankingsView";
import { ReviewView } from "./review/ReviewView";
import { SpotView } from "./spot/SpotView";
import { WhichFiveView } from "./which-five/WhichFiveView";

/** The views that exist, by the `view` of their link. The calculator has none. */
export const VIEWS: Readonly<Record<string, ComponentType>> = {
  "": CalculatorView,
  spot: SpotView,
  review: ReviewView,
  rankings: RankingsView,
  outs: OutsView,
  matchups: MatchupsView,
  "which-five": WhichFiveView,
  drills: DrillsView,
};
