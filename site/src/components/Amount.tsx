/** An amount, which stays on one line with its sign and its currency. */
export function Amount({ text = "" }: { text: string | undefined }) {
  return <span class="amount-text">{text}</span>;
}
