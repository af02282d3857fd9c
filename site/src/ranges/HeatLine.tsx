import { useEffect, useState } from "preact/hooks";
import { Progress } from "../components/Progress";
import type { AnswerOf, ArgsOf } from "../engine";
import { type Job, useEngine } from "../engine";
import { heatColour, percent } from "../lib/format";

/** A heat map waits for a pause in the editing, so that its count never slows a stroke. */
const PAUSE_MS = 120;

export interface HeatJob extends Job<AnswerOf<"ranges.heat">> {
  /** The count has not been asked for yet. */
  pausing: boolean;
  /** Starts a count that was stopped, or too long to start unasked. */
  insist: () => void;
}

export function useHeat(seat: Omit<ArgsOf<"ranges.heat">, "patient">, wanted: boolean): HeatJob {
  const deal = JSON.stringify(seat);
  const [settled, setSettled] = useState(deal);
  const [patientFor, setPatientFor] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(deal), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [deal]);
  const args = wanted && settled === deal ? { ...seat, patient: patientFor === deal } : null;
  const job = useEngine("ranges.heat", args, { background: true });
  return { ...job, pausing: wanted && !args, insist: () => (job.stopped ? job.rerun() : setPatientFor(deal)) };
}

/** The heat map's key, or what stands in the way of one. */
export function HeatLine({ job }: { job: HeatJob }) {
  const heat = job.value;
  if (heat?.kind === "map") {
    const background = `linear-gradient(to right, ${[0, 0.5, 1].map(heatColour).join(", ")})`;
    return (
      <p class="heat-line">
        <span class="heat-key" style={{ background }} aria-hidden="true">
          <span>0</span>
          <span>100%</span>
        </span>
        <span>
          Whole range <b data-testid="range-equity">{percent(heat.equity)}</b>
        </span>
      </p>
    );
  }
  if (heat?.kind === "long" || job.stopped) {
    return (
      <p class="heat-line">
        <button type="button" class="button small" onClick={job.insist}>
          Count the heat map{heat?.kind === "long" && ` (about ${Math.ceil(heat.seconds)} s)`}
        </button>
      </p>
    );
  }
  if (job.state === "working" && job.progress !== undefined) {
    return (
      <p class="heat-line">
        <Progress value={job.progress} label="Counting the heat map" />
        <button type="button" class="button small quiet" onClick={job.stop}>
          Stop
        </button>
      </p>
    );
  }
  return <p class="heat-line">{heat?.message ?? job.error?.message}</p>;
}
