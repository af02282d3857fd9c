import { Choice } from "../../components/Choice";
import type { Answer } from "../../engine/calls";
import { counted, whole } from "../../lib/format";
import { setLink } from "../../link";

const DEFAULT_DEALS = 200_000;
const DEALS = [10_000, 50_000, 100_000, DEFAULT_DEALS].map((value) => ({ value, label: whole(value) }));

/** The choices that a simulated answer leaves open. */
export function Simulation({ answer, deals }: { answer: Answer; deals: string | undefined }) {
  const seconds = answer.exact_seconds;
  return (
    <section class="panel stack simulation" aria-label="Simulation">
      <Choice
        label="Deals to simulate"
        showLabel
        value={Number(deals ?? DEFAULT_DEALS)}
        options={DEALS}
        onChange={(value) => setLink({ deals: value === DEFAULT_DEALS ? undefined : String(value) })}
      />
      {seconds === null ? (
        <p class="muted small">There are too many deals to count them all within ten minutes.</p>
      ) : (
        <p class="row muted small">
          <button type="button" class="button small" onClick={() => setLink({ method: "exact" })}>
            Count exactly
          </button>
          about {seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute")}
        </p>
      )}
    </section>
  );
}
