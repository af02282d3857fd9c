import { boot, restart } from "./client";
import { useObservable } from "./useObservable";

/** How far the engine has loaded, or why it is not running. Draws nothing while all is well. */
export function BootStatus() {
  const state = useObservable(boot, (value) => value);
  if (state.phase === "ready") return null;
  if (state.phase === "loading") {
    return (
      <div class="boot">
        <progress aria-label="Loading the engine" value={state.progress} />
        <span>
          {state.step}… {Math.round(100 * state.progress)}%
        </span>
      </div>
    );
  }
  return (
    <div class="boot boot-failed" role="alert">
      <p data-testid="error">{state.reason} What you entered is kept.</p>
      <button type="button" onClick={restart}>
        Retry
      </button>
    </div>
  );
}
