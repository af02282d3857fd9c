/** The page's end of the service worker: whether there is an offline copy, and whether a newer release is waiting. */

import { signal } from "@preact/signals";
import { phase } from "../engine/client";
import { isGuest } from "../engine/launch";
import { flushLink } from "../link";
import type { Status, ToServiceWorker } from "./messages";

export type OfflineCopy = "preparing" | "ready" | "unavailable";

export const offlineCopy = signal<OfflineCopy>("preparing");
export const updateIsReady = signal(false);

const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
let registration: ServiceWorkerRegistration | undefined;
let lastLook = 0;

// The engine's own downloads come first. The service worker then finds them in the store.
phase.subscribe(() => void refresh());
addEventListener("online", refresh);
// An installed app may stay open for weeks.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** The address holds the deal, so a reload keeps it. */
export async function reloadIntoUpdate(): Promise<void> {
  await tell(registration?.waiting, "choose");
  flushLink();
  location.reload();
}

/** Installs the service worker if that has yet to succeed, and asks the host for a newer one. */
async function refresh(): Promise<void> {
  if (phase.value === "loading") return;
  if (isGuest()) return setCopy("unavailable");
  try {
    const { serviceWorker } = navigator;
    const known = await serviceWorker.getRegistration();
    const ours = known?.scope === new URL(".", location.href).href;
    registration = ours ? known : await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    registration.onupdatefound = look;
    // With no network this fails, and the stored release carries on.
    if (ours) registration.update().catch(() => {});
  } catch {
    registration = undefined;
  }
  await look();
}

/** Works out the state from the service workers that there are now. */
async function look(): Promise<void> {
  const thisLook = ++lastLook;
  const { installing, waiting, active } = registration ?? {};
  for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
  const [next, current] = await Promise.all([tell(waiting, "status"), tell(active, "status")]);
  if (thisLook !== lastLook) return;

  const onItsWay = installing || waiting || active?.state === "activating";
  setCopy(current?.complete ? "ready" : onItsWay ? "preparing" : "unavailable");
  // After a reload into it, or a forced one, this page is the waiting release already.
  if (next?.release === release) tell(waiting, "activate");
  const newest = next ?? (onItsWay ? undefined : current);
  updateIsReady.value = newest?.complete === true && newest.release !== release;
}

/** A worker that is replaced before it answers gives no status. */
async function tell(worker: ServiceWorker | null | undefined, message: ToServiceWorker): Promise<Status | undefined> {
  if (!worker || worker.state === "activating" || worker.state === "redundant") return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(undefined));
  });
}

function setCopy(copy: OfflineCopy): void {
  document.documentElement.dataset.offline = copy;
  offlineCopy.value = copy;
}
