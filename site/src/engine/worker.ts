/** The worker: starts Python, then answers the page's requests. */

import { Jobs } from "./jobs";
import type { Boot, FromWorker, ToWorker, WorkerName } from "./messages";
import { prepare } from "./prepared";
import { requestsTo } from "./requests";
import { startPython } from "./runtime";

/** The page's requests are numbered from 1, so it takes no notice of the replies to this one. */
const WARM_UP = 0;

const tell = (message: FromWorker) => postMessage(message);
const report = (boot: Boot) => tell({ kind: "boot", boot });

async function serve(name: WorkerName): Promise<void> {
  const jobs = new Jobs((id, reply) => {
    tell({ kind: "reply", id, reply });
    if (id === WARM_UP && reply.kind === "answer" && unprepared) tell({ kind: "unprepared" });
  });
  self.onmessage = ({ data }: MessageEvent<ToWorker>) =>
    data.kind === "request" ? jobs.add(data) : jobs.remove(data.id);

  const { python, start, unprepared } = await startPython(name, (progress) => report({ phase: "loading", progress }));
  jobs.runWith(requestsTo(python));
  jobs.add({ kind: "request", id: WARM_UP, call: "idle.warm_up", json: "{}", files: {}, priority: "idle" });
  report({ phase: "ready", start });
}

function fail(error: Error | undefined): void {
  // A Python traceback ends with its cause.
  const cause = `${error?.message ?? error}`.trim().split("\n").at(-1);
  report({ phase: "failed", reason: `The engine could not start. ${cause}` });
}

const name = self.name as WorkerName;
if (name === "preparing") prepare().catch(console.warn).finally(close);
else serve(name).catch(fail);
