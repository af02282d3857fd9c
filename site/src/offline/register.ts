/** The page's end of the service worker: whether there is an offline copy, and whether a newer release is waiting. */

import { boot } from "../engine/client";
import { Observable } from "../engine/observable";
import { flushLink } from "../link";
import type { Status, ToServiceWorker } from "./messages";

export type OfflineCopy = "preparing" | "ready" | "unavailable";

export const offlineCopy = new Observable<OfflineCopy>("preparing");
export const updateIsReady = new Observable(false);

const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
let registration: ServiceWorkerRegistration | undefined;
let lastLook = 0;

// The engine's own downloads come first. The service worker then finds them in the store.
boot.watch(refresh);
addEventListener("online", refresh);
// An installed app may stay open for weeks.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** The address holds the deal, so a reload keeps it. */
export function reloadIntoUpdate(): void {
  const reload = () => {
    flushLink();
    location.reload();
  };
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && reload());
    tell(waiting, "activate");
  } else {
    reload();
  }
}

/** Installs the service worker if that has yet to succeed, and asks the host for a newer one. */
async function refresh(): Promise<void> {
  if (boot.value.phase === "loading") return;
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
  const [next, current] = await Promise.all([statusOf(waiting), statusOf(active)]);
  if (thisLook !== lastLook) return;

  const onItsWay = installing || waiting || active?.state === "activating";
  setCopy(current?.complete ? "ready" : onItsWay ? "preparing" : "unavailable");
  // After a forced reload, this page is the waiting release already.
  if (waiting && next?.release === release) tell(waiting, "activate");
  const newest = next ?? (onItsWay ? undefined : current);
  updateIsReady.set(newest?.complete === true && newest.release !== release);
}

async function statusOf(worker: ServiceWorker | null | undefined): Promise<Status | undefined> {
  if (!worker || worker.state === "activating") return undefined;
  const { port1, port2 } = new MessageChannel();
  tell(worker, "status", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function tell(worker: ServiceWorker, message: ToServiceWorker, ports: MessagePort[] = []): void {
  worker.postMessage(message, ports);
}

function setCopy(copy: OfflineCopy): void {
  document.documentElement.dataset.offline = copy;
  offlineCopy.set(copy);
}
