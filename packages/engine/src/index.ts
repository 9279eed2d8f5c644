export type { Diagnostic, Identity, JsonMap, Origin, Position, Status } from "@kready/basics";
export type { ExportOptions, PolicyExport } from "./authoring/export/export-policies.ts";
export { exportPolicies } from "./authoring/export/export-policies.ts";
export { createEngine } from "./create-engine.ts";
export { planGate } from "./gate/plan-gate.ts";
export { parseDocuments, parseGateValues, parsePolicies } from "./load/parse-documents.ts";
export type { Change } from "./model/change.ts";
export type {
  CommandDemand,
  Demand,
  FeedDemand,
  LogDemand,
  LossCause,
  ProbeDemand,
  ResourceType,
  TypeDemand,
  UnreadApi,
  WaitEvent,
} from "./model/demand.ts";
export type {
  CheckReport,
  ClusterReport,
  CommandReport,
  Config,
  ContainerLog,
  Gate,
  GateCheck,
  Policy,
  Report,
  ResourceReport,
  WarningEvent,
  WarningReport,
} from "./model/documents.ts";
export type { GateOptions, GatePlan } from "./model/gate-plan.ts";
export type { Probe, ProbeResult, ProbeTls } from "./model/probe.ts";
export type { PassRules, Target, TypeRef } from "./model/target.ts";
export type {
  Asked,
  Engine,
  EvaluateAllOptions,
  EvaluateOptions,
  KindInfo,
  ManifestTrait,
  PolicyField,
  Provisional,
  Reading,
  ReadOptions,
  RelatedLookup,
  RelatedQuery,
  Trace,
  TracedCandidate,
  TracedRule,
  Verdict,
  Warning,
} from "./model/verdict.ts";
export type { WaitLoop, WaitOptions, WaitStep, WatchOptions } from "./model/wait.ts";
export { problemsIn } from "./report/rank.ts";
export { createWait } from "./wait/create-wait.ts";
export { createWatch } from "./wait/create-watch.ts";
