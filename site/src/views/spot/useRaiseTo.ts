/**
 * Players say what they raise to, and a link's `raise` is the amount on top of the bet. The engine turns each into the
 * other. What is typed waits in the link as `raise_to` until it has been turned, or for as long as it cannot be.
 */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useEngine } from "../../engine";
import { amendLink, linkParams, setLink } from "../../link";

export function useRaiseTo(pot: string, bet: string) {
  const { raise = "", raise_to: typed } = linkParams();
  const turned = useRef<{ bet: string; raise: string; text: string; notes: string[] } | undefined>(undefined);
  const own =
    typed === undefined && turned.current?.bet === bet && turned.current.raise === raise ? turned.current : undefined;

  const onTop = useEngine("spot.raise_on_top", typed === undefined ? null : { pot, bet, raise_to: typed });
  const whole = useEngine(
    "spot.raise_in_all",
    typed === undefined && !own && raise.trim() ? { pot, bet, raise_by: raise } : null,
  );
  useLayoutEffect(() => {
    if (!onTop.value || typed === undefined) return;
    turned.current = { bet, raise: onTop.value.amount, text: typed, notes: onTop.value.notes };
    amendLink({ raise: onTop.value.amount, raise_to: undefined });
  }, [onTop.value]);

  const text = typed ?? own?.text ?? whole.value ?? (whole.error?.where === "raise" ? raise : "");
  return {
    text,
    /** Stands in for the amount while it cannot be added up. */
    placeholder: raise && `Bet + ${raise}`,
    notes: own?.notes ?? [],
    refusal: onTop.error,
    working: whole.state === "working" || onTop.state === "working" || onTop.state === "done",
    type: (to: string) => setLink({ raise: undefined, raise_to: to || undefined }, "typing"),
    /** The amount that is shown stays when the bet changes. */
    typeBet: (to: string) => setLink({ bet: to, ...(text.trim() && { raise: undefined, raise_to: text }) }, "typing"),
  };
}
