import type { Steps } from "./jobs";
import type { Request } from "./messages";

declare const RUNTIME: Record<string, { path: string }>;
declare const PYODIDE_INFO: object;

export async function startPython(report: (progress: number, step: string) => void) {
  const url = (role: string) => new URL(`../../${RUNTIME[role]?.path}`, location.href).href;
  report(0.1, "Loading Python");
  const [{ loadPyodide }, glue] = await Promise.all([import(url("loader")), import(url("glue"))]);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", url("wasm")).href,
    stdLibURL: url("stdlib"),
    createPyodideModule: glue.default,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
  });
  await pyodide.loadPackage(url("micropip"), { messageCallback() {} });
  await pyodide.pyimport("micropip").install(url("engine"));
  const { respond } = pyodide.pyimport("runout.web");
  return (request: Request): Steps => {
    const steps = respond(request.call, request.json, pyodide.toPy(request.files));
    return { next: () => JSON.parse(steps.next().value), close: () => steps.destroy() };
  };
}
