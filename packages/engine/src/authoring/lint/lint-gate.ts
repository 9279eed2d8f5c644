import type { JsonMap } from "@kready/basics";
import { parse } from "../../expression/parse.ts";
import { compileCheck } from "../../gate/check-expressions.ts";
import type { LinkedGate } from "../../gate/link-gates.ts";
import type { GateCheck } from "../../model/documents.ts";
import type { PlacedFinding } from "./finding.ts";
import { infer, type Sight } from "./infer.ts";
import { type Shape, shapeOf } from "./shape.ts";
import { vacuousAlls } from "./vacuous-all.ts";

const TYPES = { string: "string", int: "integer", bool: "boolean", list: "array" };
const STATE = {
  type: "object",
  required: ["state", "ready", "data"],
  properties: {
    state: { type: "string", enum: ["passed", "failing", "blocked", "skipped"] },
    ready: { type: "boolean" },
    data: {},
  },
};
const PASSES_EMPTY =
  "this is true when there are no objects; start it with `total > 0 &&`, or say that it is meant with allowEmpty";
const NEVER_FAILS =
  "an optional check never ends a wait; for one that only guards, drop `optional` and write `require: true`";

/** What would skip or pass a gate's own checks by mistake. */
export function lintGate({ gate, params, checks, diagnostics }: LinkedGate): PlacedFinding[] {
  const findings: PlacedFinding[] = [];
  const defaults = Object.fromEntries([...params].map(([name, param]) => [name, param.default ?? null] as const));
  function variable(name: string): Shape | undefined {
    const param = name.startsWith("params.") ? params.get(name.slice("params.".length)) : undefined;
    if (param) return shapeOf({ type: TYPES[param.type], enum: param.enum }, undefined, name);
    if (name.startsWith("checks.")) return shapeOf(STATE, undefined, name);
    return ["ready", "total", "exitCode", "value"].includes(name) ? { type: "number", path: name } : undefined;
  }
  gate.spec.checks?.forEach((check, index) => {
    const at = ["spec", "checks", index];
    const expressions = [
      ...(["when", "require", "failWhen"] as const).map((key) => [[...at, key], check[key]] as const),
      [[...at, "resources", "where"], check.resources?.where] as const,
      ...Object.entries(check.variables ?? {}).map(([name, source]) => [[...at, "variables", name], source] as const),
    ];
    for (const [path, source] of expressions) {
      if (typeof source !== "string") continue;
      const report: Sight["report"] = (finding) => void (finding && findings.push({ ...finding, path }));
      const node = parse(source);
      infer(node, { variable, locals: new Map(), present: new Set(), report });
      vacuousAlls(node, source).forEach(report);
    }
    if (check.optional && check.failWhen !== undefined) {
      findings.push({
        severity: "warning",
        code: "never-fails",
        message: NEVER_FAILS,
        path: [...at, "failWhen"],
        at: 0,
      });
    }
    if (diagnostics.length === 0 && passesEmpty(check, defaults, checks.keys())) {
      findings.push({
        severity: "warning",
        code: "passes-empty",
        message: PASSES_EMPTY,
        path: [...at, "require"],
        at: 0,
      });
    }
  });
  return findings;
}

function passesEmpty(check: GateCheck, params: JsonMap, names: Iterable<string>): boolean {
  const { resources } = check;
  if (!resources || resources.allowEmpty) return false;
  const total = [resources.names ?? []].flat().length;
  const run = compileCheck(check, params, names).run({ data: { ready: 0, total, objects: [] } });
  return run.when() !== false && run.require() === true;
}
