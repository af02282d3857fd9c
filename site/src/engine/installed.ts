/**
 * What a first start leaves for the later ones: an uncompressed archive of the engine as micropip installed it, and of
 * the standard library as plain files. (From a zip file, Python inflates and reads each module twice.)
 */

import { unzipSync, zipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

type FileSystem = PyodideAPI["FS"];

/** Where the plain standard library goes. It must come first on Python's path. */
export const LIBRARY = "/library";

export function packInstalled(python: PyodideAPI): Response {
  const { FS } = python;
  const [sitePackages] = python.pyimport("site").getsitepackages();
  const libraryZip = [...python.pyimport("sys").path].find((path) => path.endsWith(".zip"));
  const library = Object.entries(unzipSync(FS.readFile(libraryZip)));
  const engine = filesUnder(FS, sitePackages).filter((path) => path.startsWith(`${sitePackages}/runout`));
  const files = Object.fromEntries([
    ...library.map(([name, content]) => [`${LIBRARY}/${name}`, content]),
    ...engine.map((path) => [path, FS.readFile(path)]),
  ]);
  return archiveOf(files);
}

export function unpackInstalled(FS: FileSystem, archive: ArrayBuffer): void {
  const folders = new Set<string>();
  for (const [path, content] of Object.entries(unzipSync(new Uint8Array(archive)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, content, { canOwn: true });
  }
}

export function archiveOf(files: Record<string, Uint8Array>): Response {
  return new Response(zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>);
}

function filesUnder(FS: FileSystem, path: string): string[] {
  if (!FS.isDir(FS.stat(path).mode)) return [path];
  const names = FS.readdir(path).filter((name: string) => name !== "." && name !== "..");
  return names.flatMap((name: string) => filesUnder(FS, `${path}/${name}`));
}
