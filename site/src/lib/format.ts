/** Figures as the page writes them. The engine computes them all. */

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const SMALL = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

/** As Python rounds, so that the page and the command agree: exactly half goes to the even digit, as 83.125 to 83.12. */
function rounded(value: number, digits: number): number {
  const isHalfway = (value * 2 ** (digits + 1)) % 2 === 1;
  return isHalfway ? (2 * Math.round((value * 10 ** digits) / 2)) / 10 ** digits : Number(value.toFixed(digits));
}

/** A share from 0 to 1, as in 53.43%. */
export function percent(share: number, digits = 2): string {
  return `${rounded(100 * share, digits).toFixed(digits)}%`;
}

/** A count, as in 1,712,304. A weighted count keeps up to two decimals, or three figures if it is below 1. */
export function whole(count: number): string {
  return (Math.abs(count) < 1 ? SMALL : WHOLE).format(count);
}

/** A share that may be tiny, with at least two figures that count: 43.82%, 0.0032%. */
export function rareShare(share: number): string {
  return percent(share, Math.max(2, Math.ceil(-Math.log10(100 * share)) + 1));
}

/** As in 1 in 2.4 or 1 in 649,740. */
export function odds({ one_in }: { one_in: number }): string {
  return `1 in ${one_in < 100 ? one_in.toFixed(1) : whole(Math.round(one_in))}`;
}

/** A gain or a loss, as in +5.86. What rounds to nothing has no sign. */
export function signed(amount: number, digits = 2): string {
  const size = Math.abs(amount).toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return /[1-9]/.test(size) ? `${amount < 0 ? "−" : "+"}${size}` : size;
}

/** A count with its noun, as in 1 combo or 1,326 combos. */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A heat map's background, from blue at 0 to orange at 1. `--text` stays readable on all of it. */
export function heatColour(share: number): string {
  const end = share < 0.5 ? "--heat-low" : "--heat-high";
  return `color-mix(in oklab, var(${end}) ${Math.round(Math.abs(share - 0.5) * 200)}%, var(--heat-middle))`;
}
