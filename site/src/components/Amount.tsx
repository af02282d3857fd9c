/** An amount that may run over several lines, and breaks only after a comma. */
export function Amount({ text = "" }: { text: string | undefined }) {
  const [first, ...groups] = text.split(",");
  return <span class="amount-text">{[first, ...groups.flatMap((group, at) => [",", <wbr key={at} />, group])]}</span>;
}
