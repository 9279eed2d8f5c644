import type { Origin } from "@kready/basics";
import type { HealthGate } from "../../generated/health-gate.ts";
import type { HealthPolicy } from "../../generated/health-policy.ts";
import type { HealthPolicyTest } from "../../generated/health-policy-test.ts";

export type { GateCheck, GateParam } from "../../generated/health-gate.ts";
export type { PolicyMatch, PolicyRelated, PolicyRule, PolicyWarning } from "../../generated/health-policy.ts";
export type { TestCase } from "../../generated/health-policy-test.ts";
export type {
  CheckReport,
  ClusterReport,
  CommandReport,
  ContainerLog,
  Report,
  ResourceReport,
  WarningEvent,
  WarningReport,
} from "../../generated/report.ts";

/** A HealthPolicy that has been loaded. It is plain data. */
export type Policy = HealthPolicy & { readonly origin: Origin };

/** A HealthGate that has been loaded. It is plain data. */
export type Gate = HealthGate & { readonly origin: Origin };

/** A HealthPolicyTest that has been loaded. */
export type PolicyTest = HealthPolicyTest & { readonly origin: Origin };
