/** Serves one release from the store. A new release takes over only when all of it is stored and the page agrees. */

import { type Asset, Store } from "../lib/assets";
import type { Status, ToServiceWorker } from "./messages";

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: the release's name, its files, and the page's content security policy. */
declare const RELEASE: string;
declare const ASSETS: Asset[];
declare const POLICY: string;

/** Where a release that is about to take over leaves its page. No release lists it, so it goes with the old files. */
const NEXT_PAGE: Asset = { path: "", size: 0, sha256: "next" };

const root = new URL(".", self.location.href);
const store = new Store(root);
const byAddress = new Map(ASSETS.map((asset) => [store.address(asset), asset]));

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));

self.addEventListener("activate", (event) => {
  // A still newer release may have begun to store its own files.
  const newest = !self.registration.installing && !self.registration.waiting;
  event.waitUntil(Promise.all([self.clients.claim(), newest && store.dropAllBut(ASSETS)]));
});

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message === "activate") self.skipWaiting();
  const done = message === "choose" ? choose().then(status) : status();
  event.waitUntil(done.then((reply) => event.ports[0]?.postMessage(reply)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const isOurs = byAddress.has(address) || address.startsWith(`${root.href}assets/`);
  if (isOurs && event.request.method === "GET") event.respondWith(serve(address, event.request));
});

/**
 * Chromium can take half a minute to swap workers, if the old one gets a request at the wrong moment. So this release's
 * page is left where the old worker looks first, and the workers are swapped after the reload.
 */
async function choose(): Promise<void> {
  const ours = byAddress.get(root.href);
  const page = ours && (await store.find(ours));
  if (page) await store.keep(NEXT_PAGE, page);
}

async function storeRelease(): Promise<void> {
  await Promise.all(
    ASSETS.map(async (asset) => {
      const response = await store.obtain(asset);
      if (await store.find(asset)) return;
      // A quick start must not keep out a new release. Chromium's storage estimate would not have warned of that.
      await store.dropForms();
      await store.keep(asset, response);
      if (!(await store.find(asset))) throw new Error(`There is no room to store ${asset.path}.`);
    }),
  );
}

/** Fetches again whatever has gone missing from the store. */
async function status(): Promise<Status> {
  const [stored] = await Promise.allSettled([storeRelease()]);
  return { release: RELEASE, complete: stored.status === "fulfilled" };
}

async function serve(address: string, request: Request): Promise<Response> {
  const asset = byAddress.get(address);
  // A retry asks in this way for a script that would not run.
  if (asset && request.cache === "reload") await store.dropDamaged([asset]);
  const stored = asset ? await find(asset) : await store.findAt(address);
  if (!stored) return fetch(request);
  // Handed over untouched, a stored script can keep its compiled code.
  if (!address.endsWith("/worker.js")) return stored;
  // The policy in the page's <meta> does not bind a worker. A header on its script does.
  const headers = { "Content-Type": "text/javascript", "Content-Security-Policy": POLICY };
  return new Response(stored.body, { headers });
}

async function find(asset: Asset): Promise<Response | undefined> {
  const next = asset.path === NEXT_PAGE.path ? await store.find(NEXT_PAGE) : undefined;
  return next ?? store.find(asset);
}
