import type { Report } from "kready";
import type { Block, Type, Values } from "../protocol/contract.ts";

const WARNING: Type = ["object", { reason: "string", message: "string" }];
const ROW: Type = [
  "object",
  {
    ...{ api_version: "string", kind: "string", namespace: "string", name: "string" },
    ...{ ready: "bool", status: "string", reason: "string", message: "string", warnings: ["list", WARNING] },
  },
];

/** What both types give. */
export const RESULTS: Block["attributes"] = {
  ready: { use: "result", type: "bool", description: "whether everything passes" },
  status: { use: "result", type: "string", description: "the worst status" },
  message: { use: "result", type: "string", description: "one line, with what is in the way" },
  checks: {
    use: "result",
    type: ["map", "bool"],
    description: "whether each check passes; one that the cluster turns out not to need is true",
  },
  skipped: { use: "result", type: ["list", "string"], description: "the names of the checks that were skipped" },
  resources: { use: "result", type: ["list", ROW], description: "the verdict on each object of the targets" },
  warnings: { use: "result", type: ["list", "string"], description: "the warnings of what passes" },
};

/** The results of a block that is not enabled. */
export const NO_RESULTS: Values = {
  ready: null,
  status: null,
  message: null,
  checks: {},
  skipped: [],
  resources: [],
  warnings: [],
};

/** A report's objects, without their times, events and logs: those would change every plan, or hold secrets. */
export function rowsOf({ resources }: Report): Values[] {
  return resources.map(({ apiVersion, kind, namespace, name, ready, status, reason, message, warnings = [] }) => ({
    ...{ api_version: apiVersion, kind, namespace: namespace ?? null, name, ready, status, reason, message },
    warnings: warnings.map(({ reason, message }) => ({ reason, message })),
  }));
}
