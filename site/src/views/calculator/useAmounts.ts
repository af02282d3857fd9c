/** What the fields for side pots show of their own: they are read even while the cards are wrong. */

import { useRef } from "preact/hooks";
import type { DealEditor } from "../../deal/editor";
import { useEngine } from "../../engine";
import type { Answer, Refusal } from "../../engine/calls";
import { allOf } from "../../engine/refusals";

export interface Amounts {
  refusals: readonly Refusal[];
  /** Each amount that was read in it. */
  deadMoney: readonly string[];
  working: boolean;
}

type Typed = Record<"stakes" | "folded" | "pot", string>;

export function useAmounts(editor: DealEditor, typed: Typed | undefined, answer: Answer | undefined): Amounts {
  const job = useEngine("chips.read", typed ? { ...typed, rows: editor.table.seats.length } : null);
  const working = job.state === "working";
  // They stay until the engine has spoken again, so that the fields below keep still.
  const settled = useRef(job);
  if (!working) settled.current = job;
  const refusals = allOf(settled.current.error);
  const deadMoney = settled.current.value?.dead_money ?? [];
  return { refusals: refusals.length > 0 ? refusals : allOf(answer?.chips_refusal), deadMoney, working };
}
