import { useState } from "preact/hooks";
import { SmallButton } from "../components/SmallButton";
import { type OfflineCopy, offlineCopy, reloadIntoUpdate, updateIsReady } from "./register";

const LINES: Record<OfflineCopy, string> = {
  preparing: "Saving a copy for offline use…",
  ready: "Ready to work offline.",
  unavailable: "No offline copy could be saved, so this page needs a network to open.",
};

/** Whether the site will open without a network. */
export function OfflineStatus() {
  return <span>{LINES[offlineCopy.value]}</span>;
}

/** The offer to reload, once all of a new release is stored. */
export function UpdateOffer() {
  const [declined, setDeclined] = useState(false);
  if (!updateIsReady.value || declined) return null;
  return (
    <div class="box row apart small notice" role="alert">
      <p>A new version of Runout is ready.</p>
      <SmallButton class="primary" onClick={reloadIntoUpdate}>
        Reload
      </SmallButton>
      <SmallButton onClick={() => setDeclined(true)}>Later</SmallButton>
    </div>
  );
}
