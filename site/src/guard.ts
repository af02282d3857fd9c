/** Says what to do when the page's own script cannot run. A classic script, since a module is refused on file://. */

function reveal(id: string): HTMLElement | null {
  const message = document.getElementById(id);
  message?.removeAttribute("hidden");
  message?.closest("main")?.setAttribute("data-state", "error");
  return message;
}

async function retry(): Promise<void> {
  // A plain reload would take a damaged script from the HTTP cache again.
  const script = document.querySelector<HTMLScriptElement>("script[type=module]");
  if (script) await Promise.allSettled([fetch(script.src, { cache: "reload" }).then((response) => response.blob())]);
  location.reload();
}

if (location.protocol === "file:") {
  reveal("opened-as-file");
} else {
  // By now the script has had its turn, and has replaced these messages if it ran.
  addEventListener("DOMContentLoaded", () => {
    reveal("did-not-start")?.querySelector("button")?.addEventListener("click", retry);
  });
}
