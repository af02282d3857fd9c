/** Everything that the page and the worker say to each other. */

/** Why there is no answer. `span` is the offending text as [start, end), counted in code points. */
export interface Refusal {
  message: string;
  where: string | null;
  span: [number, number] | null;
  unfinished: boolean;
}

/** Jobs of one priority take turns, and wait while there is a job of an earlier one. */
export const PRIORITIES = ["foreground", "background", "idle"] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface Request {
  kind: "request";
  id: number;
  /** "module.function" in the Python package `runout.web`. */
  call: string;
  /** The keyword arguments as JSON, less those that are bytes. */
  json: string;
  files: Record<string, Uint8Array>;
  priority: Priority;
}

/** `stored`: the service worker answers this worker's requests. `retry`: stored files are checked before use. */
export type WorkerName = "network" | "stored" | "retry";

export type ToWorker = Request | { kind: "cancel"; id: number };

/** What one step of a job says. An answer or a refusal ends the job. */
export type Reply =
  | { kind: "progress"; value: number }
  | { kind: "provisional"; value: unknown }
  | { kind: "answer"; value: unknown }
  | { kind: "refusal"; value: Refusal };

/** The state of the engine itself. `progress` runs from 0 to 1. */
export type Boot =
  { phase: "loading"; progress: number; step: string } | { phase: "ready" } | { phase: "failed"; reason: string };

export type FromWorker = { kind: "boot"; boot: Boot } | { kind: "reply"; id: number; reply: Reply };
