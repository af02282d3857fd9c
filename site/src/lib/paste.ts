/** A field's text, and what is selected in it. */
export interface Caret {
  text: string;
  start: number;
  end: number;
}

/**
 * What a field of amounts holds after a paste that would leave it with `joined`. Pasted between two amounts, it joins
 * the list. Where it would run onto an amount, or stand beside the `preset`, it replaces the whole text.
 */
export function afterAPaste({ text, start, end }: Caret, joined: string, preset?: string): string {
  const [head, tail] = [text.slice(0, start), text.slice(end)];
  const pasted = joined.slice(head.length, joined.length - tail.length);
  if (start !== end) return joined;
  const apart = (left: string, right: string) => !left || !right || /[\s,;/]$/.test(left) || /^[\s,;/]/.test(right);
  return text !== preset && apart(head, pasted) && apart(pasted, tail) ? joined : pasted;
}
