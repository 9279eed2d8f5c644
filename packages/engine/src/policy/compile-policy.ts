import { asMap, describePlace } from "@kready/basics";
import { isCelError, type Result } from "../expression/cel.ts";
import { compileExpression, compileTemplate, type Program, type Template } from "../expression/compile.ts";
import type { Bindings } from "../expression/scope.ts";
import { Optional } from "../expression/values.ts";
import { POLICY_FIELDS } from "../expression/vocabulary.ts";
import { absentPath } from "../expression/walk-path.ts";
import type { Policy, PolicyRule, PolicyWarning } from "../model/documents.ts";
import type { PolicyField } from "../model/verdict.ts";
import { type Judgement, SLOTS } from "./judgement.ts";
import { FUNCTIONS, VARIABLES } from "./object-functions.ts";
import { compileRelated } from "./related-entry.ts";
import { titleOf } from "./title-of.ts";
import { whenOf } from "./when-of.ts";

/** What rules and warnings have in common, ready to run. */
export interface CompiledTest {
  readonly name: string;
  /** The policy that defines it. */
  readonly policy: Policy;
  /** `file:line` of its `when`. */
  readonly place: string;
  /** The text of `when`. */
  readonly source?: string;
  readonly when: Program<Judgement>;
  readonly reason?: Template<Judgement>;
  readonly message?: Template<Judgement>;
  /** The reason and message when nothing else gives one: its name, as a word and as a phrase. */
  readonly fallback: { readonly reason: string; readonly message: string };
}

/** A rule that is ready to run. */
export interface CompiledRule extends CompiledTest, Pick<PolicyRule, "status" | "final" | "skipWithoutTime"> {
  readonly stuckAfter?: Template<Judgement>;
}

/** A policy's `provisional`, ready to run. */
export interface CompiledProvisional {
  readonly when: Program<Judgement>;
  readonly since?: Program<Judgement>;
  readonly atLeast?: Program<Judgement>;
  readonly parts?: Program<Judgement>;
}

/** A related entry that has `passOn`. */
interface Part {
  readonly name: string;
  readonly read: Program<Judgement>;
}

/** A policy with everything that it inherits. */
export interface CompiledPolicy {
  readonly rules: readonly CompiledRule[];
  readonly warnings: readonly CompiledTest[];
  readonly provisional?: CompiledProvisional;
  readonly parts: readonly Part[];
  readonly fields: ReadonlyMap<PolicyField, Program<Judgement>>;
  readonly staleness: NonNullable<Policy["spec"]["staleness"]>;
  readonly readers: Readers;
}

type Readers = ReadonlyMap<string, (judgement: Judgement) => Result>;

/** The names of `readers`, and the functions that all policies and gates have. */
export function bindingsOf(readers: Readers): Bindings<Judgement> {
  return {
    variable: (name) => readers.get(name),
    function: (name) => (Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name as keyof typeof FUNCTIONS] : undefined),
  };
}

/** Adds the reader of something that a judgement computes at most once. */
export function defineOnce(readers: Map<string, Program<Judgement>>, name: string, compute: Program<Judgement>): void {
  const definition = { name, slot: readers.size % SLOTS, compute };
  readers.set(name, (judgement) => judgement.memo(definition));
}

/** What a policy that extends nothing starts from. */
export const NO_BASE: CompiledPolicy = {
  rules: [],
  warnings: [],
  provisional: undefined,
  parts: [],
  fields: new Map(),
  staleness: "check",
  readers: new Map(Object.entries(VARIABLES)),
};

/** Compiles a policy over the one that it extends, whose parts it shares. Each expression is parsed when it first runs. */
export function compilePolicy(policy: Policy, base: CompiledPolicy): CompiledPolicy {
  const { spec } = policy;
  const readers = withOwnNames(policy, base.readers);
  const bindings = bindingsOf(readers);
  const rules = (spec.rules ?? []).map((rule, index): CompiledRule => {
    const written = { ...rule, when: whenOf(rule), message: rule.message ?? spec.message };
    const { status, final, skipWithoutTime } = rule;
    const stuckAfter = rule.stuckAfter === undefined ? undefined : compileTemplate(rule.stuckAfter, bindings);
    const test = compileTest(written, { policy, key: `rules.${index}.when`, bindings });
    return Object.assign(test, { status, final, skipWithoutTime, stuckAfter });
  });
  const warnings = (spec.warnings ?? []).map((warning, index) =>
    compileTest(warning, { policy, key: `warnings.${index}.when`, bindings }),
  );
  const related = Object.entries(spec.related ?? {}).map(([name, { passOn }]) => ({
    name,
    read: passOn ? readers.get(`related.${name}`) : undefined,
  }));
  const fields = new Map(base.fields);
  for (const field of Object.keys(POLICY_FIELDS) as PolicyField[]) {
    const source = sourceOf(policy, field);
    if (source !== "") fields.set(field, compileExpression(source, bindings));
  }
  return {
    rules: [...rules, ...base.rules],
    warnings: overridden(base.warnings, warnings),
    provisional: spec.provisional ? compileProvisional(spec.provisional, bindings) : base.provisional,
    parts: overridden(base.parts, related).filter((part): part is Part => part.read !== undefined),
    fields,
    staleness: spec.staleness ?? base.staleness,
    readers,
  };
}

/** Inherited items and then one's own. One of an inherited name takes that one's place. */
function overridden<T extends { readonly name: string }>(inherited: readonly T[], own: readonly T[]): T[] {
  return [...new Map([...inherited, ...own].map((item) => [item.name, item])).values()];
}

/** The expression that a policy itself gives for a field, or the empty string. A list is true if any of it is. */
export function sourceOf({ spec }: Policy, field: PolicyField): string {
  const written = field.split(".").reduce<unknown>((holder, key) => asMap(holder)[key], spec);
  return Array.isArray(written) ? written.map((each) => `(${each}\n)`).join(" || ") : String(written ?? "");
}

/** Adds a policy's word, variables and related entries. In each group, a name means an earlier or an inherited one. */
function withOwnNames({ spec }: Policy, inherited: Readers): Readers {
  const all = new Map(inherited);
  function define<T>(
    namespace: string,
    definitions: Readonly<Record<string, T>>,
    compile: (name: string, definition: T, bindings: Bindings<Judgement>) => Program<Judgement>,
  ): void {
    const names = Object.keys(definitions).map((name) => `${namespace}.${name}`);
    Object.entries(definitions).forEach(([name, definition], index) => {
      const variable: Bindings<Judgement>["variable"] = (read) =>
        (names.includes(read, index) ? inherited : all).get(read);
      defineOnce(all, `${namespace}.${name}`, compile(name, definition, { ...bindingsOf(all), variable }));
    });
  }
  if (spec.word !== undefined) {
    const program = compileExpression(spec.word, bindingsOf(all));
    defineOnce(all, "word", (judgement) => wordOf(program(judgement)));
  }
  define("variables", spec.variables ?? {}, (_, source, bindings) => compileExpression(String(source), bindings));
  define("related", spec.related ?? {}, compileRelated);
  return all;
}

/** A word that is not there is the empty string. */
function wordOf(result: Result): Result {
  if (isCelError(result)) return absentPath(result) ? "" : result;
  return (result instanceof Optional ? result.value : result) ?? "";
}

function compileTest(
  { name, when, reason, message }: Omit<PolicyWarning, "when"> & { readonly when?: string | boolean },
  { policy, key, bindings }: { policy: Policy; key: string; bindings: Bindings<Judgement> },
): CompiledTest {
  const words = name.split(/[-_.]+/);
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return {
    name,
    policy,
    place: describePlace(policy.origin, key),
    source: when?.toString(),
    when: when === undefined ? () => true : compileExpression(String(when), bindings),
    reason: reason === undefined ? undefined : compileTemplate(reason, bindings),
    message: message === undefined ? undefined : compileTemplate(message, bindings),
    fallback: { reason: words.map(capital).join(""), message: titleOf(name) },
  };
}

function compileProvisional(
  { when = true, since, atLeast, parts }: NonNullable<Policy["spec"]["provisional"]>,
  bindings: Bindings<Judgement>,
): CompiledProvisional {
  return {
    when: compileExpression(String(when), bindings),
    since: since === undefined ? undefined : compileExpression(since, bindings),
    atLeast: atLeast === undefined ? undefined : compileExpression(atLeast, bindings),
    parts: parts === undefined ? undefined : compileExpression(parts, bindings),
  };
}
