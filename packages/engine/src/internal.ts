// What the other packages of this repository share with the engine. It is not published.

export * from "./authoring/run-cases.ts";
export { type LinkedGate, linkGates } from "./gate/link-gates.ts";
export { type GatePlan, planGate } from "./gate/plan-gate.ts";
export * from "./model/cached.ts";
export type * from "./model/demand.ts";
export * from "./model/diagnostic.ts";
export * from "./model/documents.ts";
export * from "./model/duration.ts";
export * from "./model/identity.ts";
export * from "./model/json.ts";
export type * from "./model/kind-schema.ts";
export * from "./model/limits.ts";
export * from "./model/nearest.ts";
export * from "./model/pasted.ts";
export { pasteHint } from "./model/pasted.ts";
export type * from "./model/probe.ts";
export * from "./model/selector.ts";
export * from "./model/status.ts";
export type * from "./model/target.ts";
export * from "./model/type-names.ts";
export type * from "./model/verdict.ts";
export { createEngine, type Engine } from "./policy/create-engine.ts";
export { isAnnotatedIgnore } from "./track/assess.ts";
export type { Change } from "./track/context.ts";
export { type FullWaitLoop, startWait, type WaitSpec } from "./wait/start-wait.ts";
