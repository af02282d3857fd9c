/** Amounts and streets as the review writes them. */

/** What a sum of cents that should be 0 may be off by. */
const DUST = 1e-6;
const formats = new Map<string, Intl.NumberFormat>();

/** An amount in its unit: money with its sign and cents, and chips bare. */
export function money(amount: number, unit: string, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const currency = /^[A-Z]{3}$/.test(unit) ? unit : undefined;
  const key = `${currency} ${signDisplay}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en-US", {
      ...(currency && { style: "currency", currency }),
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
      signDisplay,
    });
  formats.set(key, format);
  const text = format.format(amount);
  return currency ? text : text.replace(/\.00$/, "");
}

/** A gain or a loss, with its sign. */
export function gain(amount: number, unit: string): string {
  return money(amount, unit, "exceptZero");
}

export function gainClass(amount: number): string {
  return amount > DUST ? "gain" : amount < -DUST ? "loss" : "";
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Where and when a hand was played. */
export function origin({ site, number, time }: { site: string; number: string; time: string }): string[] {
  return [`${site} ${number && `#${number}`}`.trim(), time.slice(0, 16)].filter(Boolean);
}

/** As in "before the flop" or "on the turn". */
export function when(street: string): string {
  return street === "preflop" ? "before the flop" : `on the ${street}`;
}
