/** Hands a request to `runout.web.respond`, and reads its replies. */

import type { PyodideAPI } from "pyodide";
import type { Steps } from "./jobs";
import type { Reply, Request } from "./messages";

export function requestsTo(python: PyodideAPI): (request: Request) => Steps {
  const { respond } = python.pyimport("runout.web");

  return ({ call, json, files }) => {
    const buffers = python.toPy(files);
    const steps = respond(call, json, buffers);
    buffers.destroy();
    return {
      next() {
        try {
          return JSON.parse(steps.next().value);
        } catch (error) {
          // Python outlives its own exceptions. Anything else has broken the runtime, and ends the worker.
          if (!(error instanceof python.ffi.PythonError)) throw error;
          console.error(error.message);
          forgetLastException(python);
          return fault(error.type);
        }
      },
      close() {
        steps.return();
        steps.destroy();
      },
    };
  };
}

/** Pyodide keeps the last exception in `sys`, and its traceback holds every frame of the job with all that they made. */
function forgetLastException(python: PyodideAPI): void {
  const sys = python.pyimport("sys");
  for (const name of ["last_exc", "last_value", "last_traceback"]) sys[name] = undefined;
  python.pyimport("gc").collect();
}

function fault(exception: string): Reply {
  const message =
    exception === "MemoryError"
      ? "This needs more memory than the browser will give. Try something smaller."
      : `Runout failed on this input (${exception}). The fault is in Runout, and not in what you entered.`;
  return { kind: "refusal", value: { message, where: null, row: null, unfinished: false } };
}
