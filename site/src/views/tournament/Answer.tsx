/** What to do with the hand, and the ranges on both sides of the push. */

import { SmallButton } from "../../components/SmallButton";
import type { Chart, Charts } from "../../engine/calls";
import { fixed, percent } from "../../lib/format";
import { hrefOf } from "../../link";
import { playOf } from "../../ranges/GainGrid";

export const actionOf = (chart: Chart | undefined) => (chart?.against ? "Call" : "Push");

interface AdviceProps {
  charts: Charts;
  chart: Chart;
  /** A class. Without one, the advice is about the whole range. */
  hand: string | undefined;
}

/** The verdict in a word or two, and its reason. */
export function adviceOf({ charts, chart, hand }: AdviceProps) {
  const { seat, against, share } = chart;
  const facing = against === null ? "first in" : `against ${against}’s push`;
  const where = seat === "BTN" ? "on the" : seat.startsWith("UTG") ? "from" : "in the";
  const spot = `${where} ${seat} with ${charts.big_blinds[seat]}\u00a0bb, ${facing}`;
  const play = hand === undefined ? undefined : chart.hands[hand];
  if (!play) return { verdict: `${actionOf(chart)} ${percent(share, 1)}`, reason: `of hands ${spot}.` };
  const [frequency, gain] = play;
  const size = fixed(Math.abs(gain), charts.decimals);
  const amount = `${size} ${charts.gain_unit}`.replaceAll(" ", "\u00a0");
  const outcome = size === fixed(0, charts.decimals) ? "breaks even" : `${gain < 0 ? "loses" : "gains"} ${amount}`;
  return {
    verdict: `${playOf(actionOf(chart), frequency)}:`,
    reason: `${hand} ${spot}. ${against === null ? "Pushing" : "Calling"} ${outcome}.`,
    tone: frequency === 0 ? "loss" : frequency === 1 ? "gain" : "close",
  } as const;
}

interface RangesProps {
  charts: Charts;
  shown: Chart;
  onShow: (chart: Chart) => void;
}

/** The push that the shown chart is about, and every call against it. */
export function Ranges({ charts: { charts }, shown, onShow }: RangesProps) {
  const pusher = shown.against ?? shown.seat;
  const [push, ...calls] = charts.filter(({ seat, against }) => (against ?? seat) === pusher);
  if (!push) return null;
  return (
    <section class="panel stack" aria-label="Ranges">
      <h2>When {pusher} is first in</h2>
      <ul class="stack tight">
        {[push, ...calls].map((chart) => (
          <li key={chart.seat} class="row spread">
            <SmallButton aria-pressed={chart === shown} onClick={() => onShow(chart)}>
              {chart.seat} {chart === push ? "pushes" : "calls"} {percent(chart.share, 1)}
            </SmallButton>
            {chart !== push && push.range && chart.range && (
              <a class="small" href={hrefOf({ deal: `${pusher} = ${push.range} vs ${chart.seat} = ${chart.range}` })}>
                {pusher} vs {chart.seat} in the calculator
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
