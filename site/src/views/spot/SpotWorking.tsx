import type { SpotAnswer } from "../../engine/calls";

export function SpotWorking({ answer, stale }: { answer: SpotAnswer; stale: boolean }) {
  return (
    <div class={`stack${stale ? " stale" : ""}`}>
      <ol class="working">
        {answer.working.map(({ name, formula, figures, result }) => (
          <li key={name}>
            {name} <span class="muted">= {formula}</span>
            <span class="sum">{`${figures} = ${result}`}</span>
          </li>
        ))}
      </ol>
      <p class="small muted">
        EV is what you gain on average, compared with folding. What you have put in already is no longer yours, and
        counts as part of the pot. {answer.assumption}
      </p>
    </div>
  );
}
