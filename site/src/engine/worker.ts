/** The worker: starts Python, then answers the page's requests. */

import { Jobs } from "./jobs";
import type { Boot, FromWorker, ToWorker, WorkerName } from "./messages";
import { requestsTo } from "./requests";
import { startPython } from "./runtime";

const tell = (message: FromWorker) => postMessage(message);
const report = (boot: Boot) => tell({ kind: "boot", boot });
const jobs = new Jobs((id, reply) => tell({ kind: "reply", id, reply }));

self.onmessage = ({ data }: MessageEvent<ToWorker>) =>
  data.kind === "request" ? jobs.add(data) : jobs.remove(data.id);

async function start(): Promise<void> {
  const name = self.name as WorkerName;
  const python = await startPython(name, (progress, step) => report({ phase: "loading", progress, step }));
  jobs.runWith(requestsTo(python));
  // The page's requests are numbered from 1, so it takes no notice of the replies to this one.
  jobs.add({ kind: "request", id: 0, call: "idle.warm_up", json: "{}", files: {}, priority: "idle" });
  report({ phase: "ready" });
}

start().catch((error) => {
  // A Python traceback ends with its cause.
  const cause = `${error?.message ?? error}`.trim().split("\n").at(-1);
  report({ phase: "failed", reason: `The engine could not start. ${cause}` });
});
