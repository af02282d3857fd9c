// Usage: node precompile.mjs TOOLS FOLDER
// Turns every wheel and zip file in FOLDER into bytecode. Bytecode belongs to one version of Python, so pyodide-build
// (installed in TOOLS) runs inside the very runtime that the site ships.

import { loadPyodide } from "../site/node_modules/pyodide/pyodide.mjs";

const [tools, folder] = process.argv.slice(2);

const pyodide = await loadPyodide({
  env: {
    PYTHONPATH: "/tools",
    // Without docstrings.
    PYTHONOPTIMIZE: "2",
    // Tracebacks keep their lines and lose their columns, which makes the bytecode smaller.
    PYTHONNODEBUGRANGES: "1",
    // With a fixed date, the same source gives the same bytes, and a visitor keeps the copy that they have.
    SOURCE_DATE_EPOCH: "1600000000",
  },
});
pyodide.mountNodeFS("/tools", tools);
pyodide.mountNodeFS("/folder", folder);
pyodide.pyimport("importlib").invalidate_caches();

try {
  const command = pyodide.pyimport("pyodide_build.cli.py_compile").main;
  const options = pyodide.toPy(["/folder", "--silent", "--compression-level", "9"]);
  command.callKwargs(options, { standalone_mode: false });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
