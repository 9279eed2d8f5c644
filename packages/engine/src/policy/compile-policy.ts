import { describePlace } from "@kready/basics";
import type { Result } from "../expression/cel.ts";
import { compileExpression, compileTemplate, type Program, type Template } from "../expression/compile.ts";
import type { Bindings } from "../expression/scope.ts";
import type { Policy, PolicyRule } from "../model/documents.ts";
import type { Judgement } from "./judgement.ts";
import { FUNCTIONS, VARIABLES } from "./object-functions.ts";
import { compileRelated } from "./related-entry.ts";

/** A rule that is ready to run. */
export interface CompiledRule {
  readonly rule: PolicyRule;
  /** The policy that defines it. */
  readonly policy: Policy;
  /** `file:line` of its `when`. */
  readonly place: string;
  readonly when: Program<Judgement>;
  readonly reason?: Template<Judgement>;
  readonly message?: Template<Judgement>;
  /** The reason and message when nothing else gives one: the rule's name, as a word and as a phrase. */
  readonly fallback: { readonly reason: string; readonly message: string };
}

/** A policy with everything that it inherits. */
export interface CompiledPolicy {
  readonly rules: readonly CompiledRule[];
  readonly checksStaleness: boolean;
  readonly bindings: Bindings<Judgement>;
}

type Readers = ReadonlyMap<string, (judgement: Judgement) => Result>;

/** The names of `readers`, and the functions that all policies and gates have. */
export function bindingsOf(readers: Readers): Bindings<Judgement> {
  return {
    variable: (name) => readers.get(name),
    function: (name) => (Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name as keyof typeof FUNCTIONS] : undefined),
  };
}

/** Compiles the first policy of an `extends` chain. Each expression is parsed when it first runs. */
export function compilePolicy(chain: readonly Policy[]): CompiledPolicy {
  let readers: Readers = new Map(Object.entries(VARIABLES));
  let rules: CompiledRule[] = [];
  for (const policy of chain.toReversed()) {
    readers = withOwnNames(policy, readers);
    const bindings = bindingsOf(readers);
    rules = [...(policy.spec.rules ?? []).map((_, index) => compileRule(policy, index, bindings)), ...rules];
  }
  const staleness = chain.find((policy) => policy.spec.staleness)?.spec.staleness;
  return { rules, checksStaleness: staleness !== "ignore", bindings: bindingsOf(readers) };
}

/** Adds a policy's variables and related entries. In each group, a name means an earlier one or an inherited one. */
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
      const program = compile(name, definition, { ...bindingsOf(all), variable });
      const qualified = `${namespace}.${name}`;
      all.set(qualified, (judgement) => judgement.memo(program, qualified));
    });
  }
  define("variables", spec.variables ?? {}, (_, source, bindings) => compileExpression(String(source), bindings));
  define("related", spec.related ?? {}, compileRelated);
  return all;
}

function compileRule(policy: Policy, index: number, bindings: Bindings<Judgement>): CompiledRule {
  const rule = policy.spec.rules?.[index] as PolicyRule;
  const words = rule.name.split(/[-_.]+/);
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return {
    rule,
    policy,
    place: describePlace(policy.origin, `rules.${index}.when`),
    when: rule.when === undefined ? () => true : compileExpression(String(rule.when), bindings),
    reason: rule.reason === undefined ? undefined : compileTemplate(rule.reason, bindings),
    message: rule.message === undefined ? undefined : compileTemplate(rule.message, bindings),
    fallback: { reason: words.map(capital).join(""), message: capital(words.join(" ")) },
  };
}
