/** What micropip installed, as one archive that outlives the worker. */

import { unzipSync, zipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

export function packInstalled(python: PyodideAPI): Uint8Array<ArrayBuffer> {
  const { FS } = python;
  const root = sitePackages(python);
  const filesUnder = (path: string): string[] =>
    FS.isDir(FS.stat(`${root}/${path}`).mode)
      ? namesIn(`${root}/${path}`).flatMap((name) => filesUnder(`${path}/${name}`))
      : [path];
  const namesIn = (folder: string): string[] => FS.readdir(folder).filter((name: string) => !name.startsWith("."));
  const paths = namesIn(root)
    .filter((name) => name.startsWith("runout"))
    .flatMap(filesUnder);
  const files = Object.fromEntries(paths.map((path) => [path, FS.readFile(`${root}/${path}`)]));
  return zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

export function unpackInstalled(python: PyodideAPI, archive: ArrayBuffer): void {
  const root = sitePackages(python);
  for (const [path, content] of Object.entries(unzipSync(new Uint8Array(archive)))) {
    python.FS.mkdirTree(`${root}/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`${root}/${path}`, content);
  }
  python.pyimport("importlib").invalidate_caches();
}

function sitePackages(python: PyodideAPI): string {
  return python.pyimport("site").getsitepackages()[0];
}
