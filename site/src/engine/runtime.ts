/** Starts Pyodide from the site's own files, with the engine installed in it. */

import type { LockfileInfo, PyodideAPI, PyodideConfig } from "pyodide";
import { type Asset, Store } from "../offline/store";
import { archiveOf, LIBRARY, packInstalled, unpackInstalled } from "./installed";
import type { WorkerName } from "./messages";

/** Set by the build. */
declare const RUNTIME: Record<"loader" | "glue" | "wasm" | "stdlib" | "micropip" | "engine", Asset>;
declare const PYODIDE_INFO: LockfileInfo;

type Report = (progress: number, step: string) => void;

/** The part of the progress bar that downloading fills. */
const DOWNLOAD_SHARE = 0.8;
const INSTALLED = `installed-with-${RUNTIME.stdlib.sha256}`;

// This script is at assets/<hash>/worker.js.
const store = new Store(new URL("../..", location.href));

export async function startPython(name: WorkerName, report: Report): Promise<PyodideAPI> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly turned off.");
  const { loader, glue, wasm, stdlib, micropip, engine } = RUNTIME;
  if (name === "retry") await store.dropDamaged(Object.values(RUNTIME));

  const installed = await store.find(engine, INSTALLED);
  const files = await obtainAll([loader, glue, wasm, ...(installed ? [] : [stdlib, micropip, engine])], report);
  if (installed) files.set(store.address(stdlib), archiveOf({}));
  report(DOWNLOAD_SHARE, "Starting Python");

  // Chromium keeps the optimised part of WebAssembly for the next visit only if it came from a real request.
  const address = store.address(wasm);
  const refusal = compileAhead(installed && name === "stored" ? fetch(address) : (files.get(address) as Response));
  fetchOnlyFrom(files);
  const python = await Promise.race([load(installed), refusal]);

  if (!installed) {
    report(0.9, "Installing the engine");
    await python.loadPackage(store.address(micropip), { messageCallback() {} });
    await python.pyimport("micropip").install(store.address(engine));
    await store.keep(engine, packInstalled(python), INSTALLED);
  }
  files.clear();
  return python;
}

async function load(installed: Response | undefined): Promise<PyodideAPI> {
  const { loader, glue, wasm, stdlib } = RUNTIME;
  const [{ loadPyodide }, module, archive] = await Promise.all([
    import(store.address(loader)),
    import(store.address(glue)),
    installed?.arrayBuffer(),
  ]);
  const options: PyodideConfig = {
    indexURL: new URL(".", store.address(wasm)).href,
    stdLibURL: store.address(stdlib),
    createPyodideModule: module.default,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    env: installed ? { PYTHONPATH: LIBRARY } : {},
    async fsInit(FS) {
      if (archive) unpackInstalled(FS, archive);
    },
  };
  return loadPyodide(options);
}

/** The files by their addresses. */
async function obtainAll(assets: Asset[], report: Report): Promise<Map<string, Response>> {
  const total = assets.reduce((sum, asset) => sum + asset.size, 0);
  const received = new Map<Asset, number>();
  let reported = 0;

  function onBytes(asset: Asset, bytes: number): void {
    received.set(asset, bytes);
    const done = [...received.values()].reduce((sum, part) => sum + part);
    const share = Math.min(1, done / total);
    if (share - reported < 0.01) return;
    reported = share;
    report(DOWNLOAD_SHARE * share, "Downloading Python");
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
 * the checked files instead, and once those are cleared Python has no network at all.
 */
function fetchOnlyFrom(files: Map<string, Response>): void {
  self.fetch = async (input) => {
    const address = input instanceof Request ? input.url : `${input}`;
    return files.get(address) ?? Promise.reject(new TypeError(`${address} is not a file of this site.`));
  };
}

/**
 * Compiles the WebAssembly while Pyodide's scripts load, and has Pyodide use the result. The promise rejects if the
 * browser refuses it, for want of memory or of a feature. Pyodide would only log that, and wait for ever.
 */
function compileAhead(source: Response | Promise<Response>): Promise<never> {
  return new Promise((_, reject) => {
    const refuse = (error: unknown) => reject(new Error(`This browser could not load Python (${error}).`));
    const compiled = WebAssembly.compileStreaming(source);
    compiled.catch(refuse);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(refuse);
      return { module, instance: await instance };
    };
  });
}
