/** What the views need to talk to the engine. */

export { BootStatus } from "./BootStatus";
export { type Args, ask, EngineError } from "./client";
export type { Refusal } from "./messages";
export { type Job, type JobState, useEngine } from "./useEngine";
