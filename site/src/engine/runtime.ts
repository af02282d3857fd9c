/** Starts Pyodide from the site's own files, with the engine installed in it. */

import type { LockfileInfo, PyodideAPI } from "pyodide";
import { type Asset, Store } from "../offline/store";
import { packInstalled, unpackInstalled } from "./installed";

/** Set by the build. */
declare const RUNTIME: Record<"loader" | "glue" | "wasm" | "stdlib" | "micropip" | "engine", Asset>;
declare const PYODIDE_INFO: LockfileInfo;

type Report = (progress: number, step: string) => void;

/** The part of the progress bar that downloading fills. */
const DOWNLOAD_SHARE = 0.8;
const INSTALLED = "installed";

// This script is at assets/<hash>/worker.js.
const store = new Store(new URL("../..", location.href));

/** With `check`, stored files are checked before they are used. Downloads always are. */
export async function startPython(check: boolean, report: Report): Promise<PyodideAPI> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly turned off.");
  const { loader, glue, wasm, stdlib, micropip, engine } = RUNTIME;
  if (check) await store.dropDamaged(Object.values(RUNTIME));

  const installed = await store.find(engine, INSTALLED);
  const files = await obtainAll([loader, glue, wasm, stdlib, ...(installed ? [] : [micropip, engine])], report);

  report(DOWNLOAD_SHARE, "Starting Python");
  const python = await withFetchFrom(files, async () => {
    const [{ loadPyodide }, module] = await Promise.all([import(store.address(loader)), import(store.address(glue))]);
    const failure = instantiationFailure();
    const loading: Promise<PyodideAPI> = loadPyodide({
      indexURL: new URL(".", store.address(wasm)).href,
      stdLibURL: store.address(stdlib),
      createPyodideModule: module.default,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
    });
    const python = await Promise.race([loading, failure]);
    if (!installed) {
      report(0.9, "Installing the engine");
      await python.loadPackage(store.address(micropip), { messageCallback() {} });
      await python.pyimport("micropip").install(store.address(engine));
    }
    return python;
  });

  // Importing and running micropip is a quarter of a first start, so what it installed is kept for the next ones.
  if (installed) unpackInstalled(python, await installed.arrayBuffer());
  else await store.keep(engine, new Response(packInstalled(python)), INSTALLED);
  return python;
}

/** The files by their addresses. */
async function obtainAll(assets: Asset[], report: Report): Promise<Map<string, Response>> {
  const total = assets.reduce((sum, asset) => sum + asset.size, 0);
  const received = new Map<Asset, number>();
  let reportedAt = 0;

  function onBytes(asset: Asset, bytes: number): void {
    received.set(asset, bytes);
    if (performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    const done = [...received.values()].reduce((sum, part) => sum + part);
    report(DOWNLOAD_SHARE * Math.min(1, done / total), "Downloading Python");
  }

  const entries = assets.map(async (asset) => {
    const response = await store.obtain(asset, (bytes) => onBytes(asset, bytes));
    received.set(asset, asset.size);
    return [store.address(asset), response] as const;
  });
  return new Map(await Promise.all(entries));
}

/**
 * Pyodide and micropip take addresses and fetch them, with no progress and little word of failure. They are given
 * the checked files instead, and after that Python has no network at all.
 */
async function withFetchFrom<T>(files: Map<string, Response>, action: () => Promise<T>): Promise<T> {
  self.fetch = async (input) => {
    const address = input instanceof Request ? input.url : `${input}`;
    return files.get(address) ?? Promise.reject(new TypeError(`${address} is not a file of this site.`));
  };
  const result = await action();
  files.clear();
  return result;
}

/** When the browser refuses the WebAssembly, for want of memory or of a feature, Pyodide logs that and waits for ever. */
function instantiationFailure(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiating = instantiate(source, imports);
      instantiating.catch((error) => reject(new Error(`This browser could not load Python (${error}).`)));
      return instantiating;
    };
  });
}
