import type { Origin } from "@kready/basics";
import type { Config as WrittenConfig } from "../../generated/config.ts";
import type { HealthGate } from "../../generated/health-gate.ts";
import type { HealthPolicy } from "../../generated/health-policy.ts";
import type { Expectation, HealthPolicyTest, WrittenCase } from "../../generated/health-policy-test.ts";

export type { GateCheck, GateParam } from "../../generated/health-gate.ts";
export type { PolicyMatch, PolicyRelated, PolicyRule, PolicyWarning } from "../../generated/health-policy.ts";
export type { WrittenCase } from "../../generated/health-policy-test.ts";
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

/** A Config that has been loaded. It is plain data, and only a host acts on it. */
export type Config = WrittenConfig & { readonly origin: Origin };

/** A HealthPolicyTest that has been loaded. */
export type PolicyTest = Omit<HealthPolicyTest, "cases"> & { readonly cases: TestCase[]; readonly origin: Origin };

/** One object with the verdict that it should get: a case, or one of its steps. */
export interface TestCase extends Omit<WrittenCase, "steps"> {
  readonly expect: Expectation;
  /** Where it is in its document. */
  readonly path?: readonly (string | number)[];
}
