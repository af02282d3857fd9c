/** The worker: starts Python, then answers the page's requests. */

import { Jobs } from "./jobs";
import type { Boot, FromWorker, ToWorker } from "./messages";
import { startPython } from "./python";

const tell = (message: FromWorker) => postMessage(message);
const report = (boot: Boot) => tell({ kind: "boot", boot });
const jobs = new Jobs((id, reply) => tell({ kind: "reply", id, reply }));

onmessage = ({ data }: MessageEvent<ToWorker>) => (data.kind === "request" ? jobs.add(data) : jobs.remove(data.id));

startPython((progress, step) => report({ phase: "loading", progress, step })).then(
  (start) => {
    report({ phase: "ready" });
    jobs.runWith(start);
  },
  (error) => report({ phase: "failed", reason: `The engine could not start. ${error.message ?? error}` }),
);
