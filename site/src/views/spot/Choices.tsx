import type { SpotAnswer } from "../../engine/calls";
import { percent, signed } from "../../lib/format";

/** Folding, calling and raising side by side. */
export function Choices({ answer, stale }: { answer: SpotAnswer; stale: boolean }) {
  const { choices, best, fold_share: folds, called_equity: called } = answer;
  if (folds === null) return null;
  return (
    <div class={`stack${stale ? " stale" : ""}`}>
      <dl class="spot-choices">
        {choices.map(([action, ev]) => (
          <div key={action} class={action === best ? "best" : undefined}>
            <dt>
              {action.charAt(0).toUpperCase() + action.slice(1)}
              {action === best && " (best)"}
            </dt>
            <dd>
              <span data-testid={`${action}-ev`}>{signed(ev)}</span> <small>bb</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="small muted">
        They fold {percent(folds)} of the time.
        {typeof called === "number" && ` Against the rest, your equity is ${percent(called)}.`}
      </p>
    </div>
  );
}
