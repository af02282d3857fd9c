/** The link's list of stakes, to and from the field in each row. The engine reads the amounts. */

export function splitStakes(text: string): string[] {
  return text.includes(";") ? text.split(";") : text.trim().split(/ ?, ?| +/);
}

/** Semicolons separate the list once an amount has a comma or a space of its own. */
export function joinStakes(stakes: readonly string[]): string {
  if (!stakes.some((stake) => /[,\s]/.test(stake))) return stakes.join(",");
  return stakes.join(";") + (stakes.length === 1 ? ";" : "");
}

/** The stakes as far as the last row, or further if the link has too many. */
export function stakesFor(text: string, rows: number): string[] {
  const stakes = splitStakes(text);
  while (stakes.length > rows && stakes.at(-1) === "") stakes.pop();
  return Array.from({ length: Math.max(rows, stakes.length) }, (_, row) => stakes[row] ?? "");
}
