import { Progress } from "../components/Progress";
import { percent } from "../lib/format";
import { boot, retry } from "./client";

/** How far the engine has loaded, or why it is not running. Draws nothing while all is well. */
export function BootStatus() {
  const state = boot.value;
  if (state.phase === "ready") return null;
  if (state.phase === "loading") {
    return (
      <div class="boot">
        <span>
          {state.step}… {percent(state.progress, 0)}
        </span>
        <Progress label="Loading the engine" value={state.progress} />
      </div>
    );
  }
  return (
    <div class="boot-failed" role="alert">
      <p data-testid="error">{state.reason} What you entered is kept.</p>
      <button type="button" class="button small primary" onClick={retry}>
        Retry
      </button>
    </div>
  );
}
