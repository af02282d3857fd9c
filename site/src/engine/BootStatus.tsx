import "./BootStatus.css";
import { Progress } from "../components/Progress";
import { SmallButton } from "../components/SmallButton";
import { boot, retry } from "./client";

/** How far the engine has loaded, or why it is not running. Draws nothing while all is well. */
export function BootStatus() {
  const state = boot.value;
  if (state.phase === "ready") return null;
  if (state.phase === "loading") {
    return (
      <div class="boot">
        <Progress label="Getting ready" value={state.progress} />
      </div>
    );
  }
  return (
    <div class="box row apart small notice" role="alert">
      <p data-testid="error">{state.reason} What you entered is kept.</p>
      <SmallButton class="primary" onClick={retry}>
        Retry
      </SmallButton>
    </div>
  );
}
