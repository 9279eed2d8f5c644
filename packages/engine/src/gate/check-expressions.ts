import { asMap, type JsonMap } from "@kready/basics";
import { celError, isCelError, type Result } from "../expression/cel.ts";
import { compileExpression, compileTemplate, type Program } from "../expression/compile.ts";
import { fromJson } from "../expression/values.ts";
import { CHECK_VARIABLES, type CheckType, typesOf } from "../expression/vocabulary.ts";
import { absent } from "../expression/walk-path.ts";
import type { GateCheck } from "../model/documents.ts";
import type { FullTarget, Truth } from "../model/target.ts";
import type { Verdict } from "../model/verdict.ts";
import { bindingsOf, defineOnce } from "../policy/compile-policy.ts";
import { Judgement, SAW } from "../policy/judgement.ts";
import { readNow, VARIABLES } from "../policy/object-functions.ts";
import { describeReads } from "./describe-reads.ts";

/** What a check's expressions can read, beside the params. */
export interface Findings {
  readonly now?: Date;
  /** The variables of the check's type. Absent until it has an answer. */
  readonly data?: JsonMap;
  /** How another check stands, and the variables of its type. */
  checkState?(name: string): { readonly state: string; readonly data?: JsonMap } | undefined;
  verdictOf?(object: unknown): Verdict;
}

/** A check's CEL, run against one set of findings. */
export interface CheckRun {
  when(): Truth;
  require(): Truth | undefined;
  failWhen(): Truth;
  message(): string | undefined;
  /** The text of one of these expressions, with the values that it read. */
  quote(field: "require" | "failWhen"): string;
  /** Whether anything so far has read the time. */
  readsTime(): boolean;
}

/** A check's CEL, compiled over the gate's params. */
export interface CheckExpressions {
  run(findings: Findings): CheckRun;
  /** A field's `${…}`, as a JSON value or an error. */
  expand(template: string): unknown;
  readonly where?: FullTarget["where"];
}

class GateScope extends Judgement {
  readonly findings: Findings;

  constructor(findings: Findings) {
    super({}, { now: findings.now }, findings.verdictOf ?? refuseStatusOf);
    this.findings = findings;
  }
}

/** Compiles the expressions of one check. `names` are those of all the gate's checks. */
export function compileCheck(check: GateCheck, params: JsonMap, names: Iterable<string>): CheckExpressions {
  const findingsOf = (scope: Judgement): Findings => (scope as GateScope).findings;
  const readers = new Map<string, Program<Judgement>>([
    ["now", readNow],
    ["item", VARIABLES.item as Program<Judgement>],
  ]);
  for (const [name, value] of Object.entries(params)) readers.set(`params.${name}`, () => fromJson(value));
  for (const name of CHECK_VARIABLES[typesOf(check)[0] as CheckType]) {
    readers.set(name, (scope) => {
      const value = asMap(findingsOf(scope).data)[name];
      return value === undefined ? absent(name) : fromJson(value);
    });
  }
  for (const name of names) {
    readers.set(`checks.${name}`, (scope) => {
      const { state, data } = findingsOf(scope).checkState?.(name) ?? {};
      return state
        ? fromJson({ state, ready: state === "passed", data })
        : celError(`check "${name}" has no state yet`);
    });
  }
  for (const [name, source] of Object.entries(check.variables ?? {})) {
    const program = compileExpression(String(source), bindingsOf(new Map(readers)));
    defineOnce(readers, `variables.${name}`, program);
  }
  const bindings = bindingsOf(readers);
  const [when, require, failWhen, where] = [check.when, check.require, check.failWhen, check.resources?.where].map(
    (source) => (source === undefined ? undefined : compileExpression(String(source), bindings)),
  );
  const message = check.message === undefined ? undefined : compileTemplate(check.message, bindings);
  return {
    run(findings) {
      const scope = new GateScope(findings);
      return {
        when: () => (when ? truthOf(when(scope), "when") : true),
        require: () => require && truthOf(require(scope), "require"),
        failWhen: () => (failWhen ? truthOf(failWhen(scope), "failWhen") : false),
        message: () => message?.text(scope).trim(),
        quote(field) {
          // A scope of its own, in which the variables are computed again, and so tell what they read.
          const values = describeReads({ require, failWhen }[field] as Program<Judgement>, new GateScope(findings));
          return String(check[field]).trim() + (values && ` (${values})`);
        },
        readsTime: () => (scope.reads.saw & SAW.time) !== 0,
      };
    },
    expand: (template) => compileTemplate(template, bindings).value(new GateScope({})),
    where:
      where &&
      ((item, charge) => {
        const scope = Object.assign(new GateScope({}), { item });
        const result = where(scope);
        charge(scope.spent);
        return truthOf(result, "where");
      }),
  };
}

function truthOf(result: Result, field: string): Truth {
  if (typeof result === "boolean") return result;
  return { error: `\`${field}\` could not run: ${isCelError(result) ? result.message : "it must give true or false"}` };
}

function refuseStatusOf(): never {
  throw new Error("statusOf is only for the objects of a resources check");
}
