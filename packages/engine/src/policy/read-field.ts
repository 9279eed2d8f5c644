import { isCelError } from "../expression/cel.ts";
import { jsonOf } from "../expression/compile.ts";
import { absentPath } from "../expression/walk-path.ts";
import type { PolicyField, Reading } from "../model/verdict.ts";
import type { CompiledPolicy } from "./compile-policy.ts";
import { type Judgement, SAW } from "./judgement.ts";
import { failure, printable } from "./run-rules.ts";

/** Runs one of a policy's fields. As for a warning, an absent field or objects that cannot be had give no value. */
export function readField(policy: CompiledPolicy, field: PolicyField, judgement: Judgement): Reading {
  const scope = printable(judgement);
  const value = jsonOf(policy.fields.get(field)?.(scope) ?? null, scope);
  if (scope.reads.saw & SAW.pending) return { pending: true };
  if (scope.reads.saw & SAW.unavailable) return {};
  if (!isCelError(value)) return { value };
  return absentPath(value) ? {} : { error: failure(value, `"${field}"`, judgement.object).message };
}
