// Usage: node compile.mjs FOLDER, in site/
// FOLDER holds job.json, with an entry point and its constants. This writes the script and its styles to FOLDER/out,
// and to FOLDER/packages.json the npm packages that are in them.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(new URL("../site/package.json", import.meta.url));
const esbuild = require("esbuild");
const lightningcss = require("lightningcss");

// Pyodide's own minimum, except Firefox 112: a module in a worker needs 114, and tsconfig.json's ES2023 needs 115.
const OLDEST = { chrome: [112, 0], firefox: [115, 0], safari: [16, 4], ios_saf: [16, 4] };
const oldest = Object.entries(OLDEST);

const folder = process.argv[2];
const { entry, constants } = JSON.parse(readFileSync(join(folder, "job.json"), "utf8"));
const out = join(folder, "out");

const { outputFiles, metafile } = await esbuild
  .build({
    entryPoints: [entry],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    target: oldest.map(([browser, version]) => browser.replace("_saf", "") + version.join(".")),
    bundle: true,
    minify: true,
    format: "iife",
    external: ["*.woff2"],
    outdir: out,
    write: false,
    metafile: true,
    logLevel: "warning",
  })
  .catch(() => process.exit(1)); // esbuild has printed the errors.

const targets = Object.fromEntries(oldest.map(([browser, [major, minor]]) => [browser, (major << 16) | (minor << 8)]));
const lowered = (filename, code) => lightningcss.transform({ filename, code, targets, minify: true }).code;

mkdirSync(out);
for (const { path, contents } of outputFiles) {
  writeFileSync(path, path.endsWith(".css") ? lowered(path, contents) : contents);
}

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
);
writeFileSync(join(folder, "packages.json"), JSON.stringify(packages));
