import { percent, whole } from "../../format";

export interface Frequency {
  count: number;
  share: number;
  oneIn: number;
}

/** A share that may be tiny, with at least two figures that count: 43.82%, 0.0032%. */
export function rareShare(share: number): string {
  return percent(share, Math.max(2, Math.ceil(-Math.log10(100 * share)) + 1));
}

/** As in 1 in 2.4 or 1 in 649,740. */
export function odds({ oneIn }: Frequency): string {
  return `1 in ${oneIn < 100 ? oneIn.toFixed(1) : whole(Math.round(oneIn))}`;
}
