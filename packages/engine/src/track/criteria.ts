import type { PassRules } from "../model/target.ts";
import type { Engine } from "../model/verdict.ts";
import { createEngine } from "../policy/create-engine.ts";
import type { Criteria } from "./assess.ts";
import { parseFor } from "./parse-for.ts";

/** Compiles the rules of a set of objects, or says what is wrong with them. */
export function criteriaOf(engine: Engine, rules: PassRules): Criteria | string {
  const parsed = parseFor(rules.for ?? []);
  if (typeof parsed === "string") return parsed;
  const conditions = parsed.policies.map((policy) => createEngine({ layers: [[policy]] }));
  return { ...rules, engine, deleted: parsed.deleted, conditions };
}
