/** Serves one release from the store. A new release takes over only when all of it is stored and the page agrees. */

import type { Status, ToServiceWorker } from "./messages";
import { type Asset, Store } from "./store";

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: the release's name, its files, and the page's content security policy. */
declare const RELEASE: string;
declare const ASSETS: Asset[];
declare const POLICY: string;

const store = new Store(new URL(".", self.location.href));
const byAddress = new Map(ASSETS.map((asset) => [store.address(asset), asset]));

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));

self.addEventListener("activate", (event) => {
  // A still newer release may have begun to store its own files.
  const newest = !self.registration.installing && !self.registration.waiting;
  event.waitUntil(Promise.all([self.clients.claim(), newest && store.dropAllBut(ASSETS)]));
});

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message === "activate") event.waitUntil(self.skipWaiting());
  if (message === "status") event.waitUntil(status().then((reply) => event.ports[0]?.postMessage(reply)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asset = byAddress.get(origin + pathname.replace(/\/index\.html$/, "/"));
  if (asset && event.request.method === "GET") event.respondWith(serve(asset, event.request));
});

async function storeRelease(): Promise<void> {
  await Promise.all(
    ASSETS.map(async (asset) => {
      await store.obtain(asset);
      if (!(await store.find(asset))) throw new Error(`There is no room to store ${asset.path}.`);
    }),
  );
}

/** Fetches again whatever has gone missing from the store. */
async function status(): Promise<Status> {
  const [stored] = await Promise.allSettled([storeRelease()]);
  return { release: RELEASE, complete: stored.status === "fulfilled" };
}

async function serve(asset: Asset, request: Request): Promise<Response> {
  const stored = await store.find(asset);
  if (!stored) return fetch(request);
  if (!asset.path.endsWith(".js")) return stored;
  // The policy in the page's <meta> does not bind a worker. A header on its script does.
  return new Response(stored.body, {
    headers: { "Content-Type": "text/javascript", "Content-Security-Policy": POLICY },
  });
}
