import type { Refusal } from "./calls";

/** A refusal, and those of the further fields that came with it. */
export function allOf(refusal: Refusal | null | undefined): Refusal[] {
  return refusal ? [refusal, ...(refusal.others ?? [])] : [];
}
