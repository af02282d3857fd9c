/** Makes a worker. On a repeat visit start.ts makes the first, and hands it to the page's own script. */

import type { WorkerName } from "./messages";

/** Set by the build, since the name depends on the content. */
declare const WORKER_URL: string;

export interface Launched {
  worker: Worker;
  /** What it has said before anyone listened. */
  unheard: Event[];
}

declare global {
  var firstWorker: Launched | undefined;
}

export function launch(name: WorkerName = isServedByServiceWorker() ? "stored" : "network"): Launched {
  const worker = new Worker(WORKER_URL, { type: "module", name: isGuest() ? "embedded" : name });
  const unheard: Event[] = [];
  worker.onmessage = worker.onerror = (event: Event) => unheard.push(event);
  return { worker, unheard };
}

/** Browsers give a frame new storage for each site that shows it, so an embed leaves its files to the HTTP cache. */
export function isGuest(): boolean {
  return self !== top || /[#?&]embed=1(&|#|$)/.test(location.href);
}

/** Fetch a script past the HTTP cache, which may hold a damaged copy. */
export async function refetch(script = WORKER_URL): Promise<void> {
  await Promise.allSettled([fetch(script, { cache: "reload" }).then((response) => response.blob())]);
}

export function isServedByServiceWorker(): boolean {
  try {
    return navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", location.href).href;
  } catch {
    return false;
  }
}
