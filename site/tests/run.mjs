/** `npm test`: bundles each test file, since Node 20 reads no TypeScript, and runs them. Arguments name some of them. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const wanted = process.argv.slice(2).map((name) => `${name}.test.ts`);
const files = wanted.length > 0 ? wanted : readdirSync(here).filter((name) => name.endsWith(".test.ts"));
const outdir = mkdtempSync(join(tmpdir(), "runout-unit-"));
try {
  buildSync({
    absWorkingDir: here,
    entryPoints: files,
    outdir,
    bundle: true,
    platform: "node",
    sourcemap: "inline",
    loader: { ".css": "empty" },
  });
  const bundles = readdirSync(outdir).map((name) => join(outdir, name));
  const options = ["--enable-source-maps", "--no-warnings", "--test", "--test-reporter=spec"];
  process.exitCode = spawnSync(process.execPath, [...options, ...bundles], { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
