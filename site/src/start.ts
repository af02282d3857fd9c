/**
 * Runs before all else. It starts a stored engine, which then boots while the page is drawn, and says what to do if
 * the page's own script cannot run. A classic script, since a module is refused on file://.
 */

import { isServedByServiceWorker, launch, refetch } from "./engine/launch";

function reveal(id: string): HTMLElement | null {
  const message = document.getElementById(id);
  message?.removeAttribute("hidden");
  message?.closest("main")?.setAttribute("data-state", "error");
  return message;
}

async function retry(): Promise<void> {
  await refetch(document.querySelector<HTMLScriptElement>("script[type=module]")?.src);
  location.reload();
}

const isFile = location.protocol === "file:";

// By then the page's script has had its turn, and has replaced these messages if it ran.
addEventListener("DOMContentLoaded", () => {
  const message = reveal(isFile ? "opened-as-file" : "did-not-start");
  message?.querySelector("button")?.addEventListener("click", retry);
});

// From the network the engine's megabytes would hold back the page's own script, and with it a link's cards.
if (!isFile && isServedByServiceWorker()) self.firstWorker = launch();
