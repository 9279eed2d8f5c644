import { cached, type Diagnostic, placeOf, type Status } from "@kready/basics";
import { SyntaxProblem } from "../../expression/ast.ts";
import { parse } from "../../expression/parse.ts";
import { parseTemplate } from "../../expression/parse-template.ts";
import type { Policy, PolicyRule } from "../../model/documents.ts";
import { whenOf } from "../../policy/when-of.ts";
import { type Names, resolveExpression, UNREAD } from "./resolve-expression.ts";
import { CannotCarry, isCall, literal, method, partsOf, type Term } from "./term.ts";
import { typeOf } from "./term-facts.ts";

/** A rule whose expressions are resolved when they are asked for. Either may throw `CannotCarry`. */
export interface ResolvedRule {
  readonly name: string;
  /** The policy that defines it. */
  readonly policy: string;
  readonly place: Pick<Diagnostic, "source" | "line" | "column">;
  readonly status: Status;
  readonly final: boolean;
  when(): Term;
  /** Literal text and expressions, in turn. Empty if it gives no message. */
  message(): Term[];
}

/** A policy with all that it inherits. */
export interface ResolvedPolicy {
  readonly rules: readonly ResolvedRule[];
  readonly staleness: NonNullable<Policy["spec"]["staleness"]>;
  /** Resolves another of its expressions: the `when` of a match. */
  resolve(source: string): Term;
}

type Definitions = ReadonlyMap<string, () => Term>;

/** The most terms that an expression may have once its variables are written out. */
const MOST_TERMS = 10_000;

/** Resolves the first policy of an `extends` chain. Its names mean what they do in `compilePolicy`. */
export function resolvePolicy(chain: readonly Policy[]): ResolvedPolicy {
  const taken = new Set<string>();
  let definitions: Definitions = new Map();
  let rules: ResolvedRule[] = [];
  for (const policy of chain.toReversed()) {
    definitions = withOwnNames(policy, definitions, taken);
    const names = namesOf(definitions);
    rules = [...(policy.spec.rules ?? []).map((rule, index) => resolveRule(rule, { policy, index, names })), ...rules];
  }
  return {
    rules,
    staleness: chain.find((policy) => policy.spec.staleness)?.spec.staleness ?? "check",
    resolve: (source) => resolveSource(source, namesOf(definitions)),
  };
}

function namesOf(definitions: Definitions): Names {
  return (name) => definitions.get(name)?.();
}

function resolveRule(
  rule: PolicyRule,
  { policy, index, names }: { policy: Policy; index: number; names: Names },
): ResolvedRule {
  const { origin, metadata, spec } = policy;
  const hasWhen = origin.places?.[`rules.${index}.when`] !== undefined;
  return {
    name: rule.name,
    policy: metadata.name,
    place: placeOf(origin, hasWhen ? `rules.${index}.when` : `rules.${index}`),
    status: rule.status,
    final: rule.final === true,
    when: () => resolveSource(whenOf(rule) ?? "true", names),
    message: () =>
      parsed(() => parseTemplate((rule.message ?? spec.message ?? "").trim())).map((part) =>
        typeof part === "string" ? literal(part) : withinLimit(resolveExpression(part, names)),
      ),
  };
}

function withOwnNames({ spec }: Policy, inherited: Definitions, taken: Set<string>): Definitions {
  const all = new Map(inherited);
  const resolved = new Map<string, Term>();
  const underWay = new Set<string>();
  function define(key: string, written: string, resolve: () => Term): void {
    let name = written;
    for (let count = 2; taken.has(name); count++) name = `${written}${count}`;
    taken.add(name);
    all.set(key, () =>
      cached(resolved, key, () => {
        if (underWay.has(key)) throw new CannotCarry(`reads ${key}, which depends on itself`);
        underWay.add(key);
        try {
          return { is: "variable", name, value: resolve() };
        } finally {
          underWay.delete(key);
        }
      }),
    );
  }
  const { word } = spec;
  if (word !== undefined) define("word", "word", () => asWord(resolveSource(word, namesOf(all))));
  const keys = Object.keys(spec.variables ?? {}).map((name) => `variables.${name}`);
  Object.entries(spec.variables ?? {}).forEach(([name, source], index) => {
    const names: Names = (read) => (keys.includes(read, index) ? inherited : all).get(read)?.();
    define(`variables.${name}`, name, () => resolveSource(String(source), names));
  });
  for (const [name, { required, optional }] of Object.entries(spec.related ?? {})) {
    all.set(`related.${name}`, () => (optional ? UNREAD : { is: "related", name, required: required === true }));
  }
  return all;
}

/** A word that is not there is the empty string. */
function asWord(term: Term): Term {
  if (isCall(term, "_?_:_")) return { ...term, args: term.args.map((arg, index) => (index ? asWord(arg) : arg)) };
  const lenient = (step: Term): Term =>
    step.is === "select" ? { ...step, operand: lenient(step.operand), optional: true } : step;
  const word = lenient(term);
  return typeOf(word) === "optional" ? method("orValue", word, literal("")) : word;
}

function resolveSource(source: string, names: Names): Term {
  const node = parsed(() => parse(source));
  return withinLimit(resolveExpression(node, names));
}

/** Loading refuses bad syntax, but a host may build a policy without loading it. */
function parsed<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof SyntaxProblem ? new CannotCarry(`has a syntax error: ${error.message}`) : error;
  }
}

/** Variables that each read the one before twice would otherwise double the work each time. */
function withinLimit(term: Term): Term {
  const left = [term];
  for (let count = 0; left.length > 0; count++) {
    if (count > MOST_TERMS) throw new CannotCarry(`has more than ${MOST_TERMS} terms with its variables written out`);
    left.push(...partsOf(left.pop() as Term));
  }
  return term;
}
