/** An amount, which stays on one line with its sign and its currency. */
export function Amount({ text = "" }: { text: string | undefined }) {
  return <span class="amount-text">{text}</span>;
}

/** A sentence in which no line can end between a figure and its unit. */
export function withUnitsTied(sentence: string): string {
  return sentence.replace(/\d (bb|chips|combos?|in prizes)\b/g, (figure) => figure.replaceAll(" ", "\u00a0"));
}
