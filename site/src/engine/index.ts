/** What the views need to talk to the engine. */

export { BootStatus } from "./BootStatus";
export { ask, EngineError, phase } from "./client";
export type { AnswerOf, ArgsOf } from "./messages";
export { type Job, type JobState, overallState, useEngine } from "./useEngine";
