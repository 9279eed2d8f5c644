import type { PolicyField } from "../model/verdict.ts";

/** The variables of a policy's expressions. */
export const OBJECT_VARIABLES = [
  "self",
  "apiVersion",
  "kind",
  "metadata",
  "spec",
  "status",
  "now",
  "kindInfo",
  "asked",
] as const;

/** The functions of a policy's expressions, with their numbers of arguments. */
export const OBJECT_FUNCTIONS = {
  condition: [1, 2],
  isTrue: [1, 2],
  isFalse: [1, 2],
  since: [1, 2],
  editedAt: [0, 1],
  statusOf: [1],
  worstOf: [1],
  countOf: [2],
  jsonPath: [1, 2],
  canRead: [1],
  canonicalAddress: [1],
  editDistance: [2],
  firstOf: [2, 3, 4, 5, 6],
} as const;

/** The fields of a policy that each hold one expression beside its rules, with the variables that they add. */
export const POLICY_FIELDS: Readonly<Record<PolicyField, readonly string[]>> = {
  replacedWhen: [],
  supersedes: ["item"],
  "explain.events": [],
  "explain.logs": [],
  "explain.causes": [],
  "provisional.report": [],
  revision: [],
  progress: [],
  prerequisite: [],
  whenAbsent: ["item"],
  "manifest.rewritten": ["item"],
  "manifest.rewritable": ["item"],
  "manifest.volatile": ["item"],
  "manifest.decisive": ["item"],
  "manifest.verbatim": ["item"],
};

/** The functions of a gate's expressions. There is no `self`, so an object must be named. */
export const GATE_FUNCTIONS = {
  ...OBJECT_FUNCTIONS,
  condition: [2],
  isTrue: [2],
  isFalse: [2],
  since: [2],
  editedAt: [1],
  jsonPath: [2],
} as const;

/** Each check type, with the variables that it gives to `require`. */
export const CHECK_VARIABLES = {
  resources: ["ready", "total", "objects"],
  apiServer: ["ok", "components"],
  http: ["response"],
  tcp: [],
  prometheus: ["value", "series"],
  etcd: ["members", "quorum", "alarms"],
  talos: ["nodes", "members", "quorum", "alarms"],
  exec: ["exitCode", "stdout"],
} as const;

/** The name of a check type. */
export type CheckType = keyof typeof CHECK_VARIABLES;

/** The types that a check gives. A valid check has exactly one. */
export function typesOf(check: object): CheckType[] {
  return (Object.keys(CHECK_VARIABLES) as CheckType[]).filter((type) => type in check);
}
