import { suggest } from "@kready/basics";
import { childrenOf, fieldOf, type Node, SyntaxProblem, variablesOf } from "./ast.ts";
import { isCelError } from "./cel.ts";
import { MACROS } from "./expand-call.ts";
import { functionFor, OWN_SIGNATURES, signatures } from "./functions.ts";
import { compilePattern } from "./library/compile-pattern.ts";
import { parse } from "./parse.ts";
import { parseJsonPath } from "./parse-json-path.ts";
import { parseTemplate } from "./parse-template.ts";

/** The names that an expression may use, beside CEL's own. */
export interface Vocabulary {
  readonly variables: readonly string[];
  /** Variables that must be followed by one of their members. `undefined` allows any. */
  readonly namespaces: Readonly<Record<string, readonly string[] | undefined>>;
  /** Each function, with the numbers of arguments that it takes. */
  readonly functions: Readonly<Record<string, readonly number[]>>;
}

/** A mistake at an offset in an expression's text. */
export interface ExpressionProblem {
  readonly code: string;
  readonly message: string;
  readonly at: number;
  /** The `namespace.member` that is not known, when that is the mistake. */
  readonly member?: string;
}

/** What an expression gets wrong, and the variables and `namespace.member`s that it reads. */
export interface NameCheck {
  readonly problems: readonly ExpressionProblem[];
  readonly reads: ReadonlySet<string>;
}

/** The names that are types, not variables. */
export const TYPE_NAMES = "int uint double bool string bytes list map null_type type optional_type google".split(" ");

/** Checks syntax and names, which the evaluator would only notice on the path that it takes. */
export function checkNames(source: string, form: "expression" | "template", vocabulary: Vocabulary): NameCheck {
  const problems: ExpressionProblem[] = [];
  const reads = new Set<string>();
  const isNamespace = (node: Node, locals: readonly string[]): node is Node & { type: "ident" } =>
    node.type === "ident" && !locals.includes(node.name) && Object.hasOwn(vocabulary.namespaces, node.name);

  function visit(node: Node, locals: readonly string[]): void {
    const report = (code: string, message: string | undefined, member?: string): void => {
      if (message) problems.push({ code, message, at: node.at, member });
    };
    const field = fieldOf(node);
    if (field !== undefined && "operand" in node && isNamespace(node.operand, locals)) {
      const member = `${node.operand.name}.${field}`;
      reads.add(member);
      report("unknown-variable", memberProblem(node.operand.name, field, vocabulary), member);
      return;
    }
    if (node.type === "ident" && !locals.includes(node.name)) {
      reads.add(node.name);
      report("unknown-variable", variableProblem(node.name, locals, vocabulary));
    }
    if (node.type === "call") {
      report("unknown-function", callProblem(node, vocabulary));
      problems.push(...argumentProblems(node));
    }
    for (const child of childrenOf(node)) {
      visit(child, node.type === "macro" && child !== node.target ? [...locals, ...variablesOf(node)] : locals);
    }
  }

  try {
    const parts = form === "expression" ? [parse(source)] : parseTemplate(source);
    for (const part of parts) if (typeof part !== "string") visit(part, []);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    problems.push({ code: "cel-syntax", message: `CEL syntax error: ${error.message}`, at: error.at });
  }
  return { problems, reads };
}

function memberProblem(namespace: string, member: string, vocabulary: Vocabulary): string | undefined {
  const members = vocabulary.namespaces[namespace];
  if (!members || members.includes(member)) return undefined;
  const hint = suggest(member, members) || (members.length > 0 ? `; known here: ${members.join(", ")}` : "");
  return `unknown variable "${namespace}.${member}"${hint}`;
}

function variableProblem(name: string, locals: readonly string[], vocabulary: Vocabulary): string | undefined {
  const { variables, namespaces } = vocabulary;
  if (variables.includes(name) || TYPE_NAMES.includes(name)) return undefined;
  if (Object.hasOwn(namespaces, name)) return `"${name}" must be followed by a name, as in ${name}.NAME`;
  const members = Object.entries(namespaces).find(([, names]) => names?.includes(name));
  const hint = members
    ? `; did you mean "${members[0]}.${name}"?`
    : suggest(name, [...locals, ...variables, ...Object.keys(namespaces), "true", "false", "null"]);
  return `unknown variable "${name}"${hint || `; known here: ${[...variables, ...Object.keys(namespaces)].join(", ")}`}`;
}

function callProblem({ name, target, args }: Node & { type: "call" }, { functions }: Vocabulary): string | undefined {
  if (/^[^a-zA-Z]/.test(name) && !/^_\w+$/.test(name)) return undefined;
  const [count, method] = [args.length, target !== undefined];
  if (!method && Object.hasOwn(functions, name) && functions[name]?.includes(count)) return undefined;
  if (OWN_SIGNATURES.some((own) => own.name === name && own.count === count && own.method === method)) return undefined;
  const known = [
    ...signatures(),
    ...Object.entries(functions).flatMap(([name, counts]) => counts.map((count) => ({ name, count, method: false }))),
  ];
  const overloads = known.filter((signature) => signature.name === name);
  if (overloads.length === 0) {
    return `unknown function "${name}"${suggest(name, [...known.map((each) => each.name), ...MACROS.keys(), "has"])}`;
  }
  const counts = overloads.filter((each) => each.method === method).map((each) => each.count);
  if (counts.length === 0) return `"${name}" is called as ${target ? `${name}(…)` : `value.${name}(…)`}`;
  if (counts.includes(count)) return undefined;
  return `"${name}" takes ${[...new Set(counts)].join(" or ")} argument(s), not ${count}`;
}

const PATTERN_FUNCTIONS = ["matches", "find", "findAll"];
const PARSERS = ["duration", "timestamp", "quantity", "semver", "url", "ip", "cidr"];

/** A constant pattern, path or text to be parsed can be checked now. */
function argumentProblems({ name, args }: Node & { type: "call" }): ExpressionProblem[] {
  const last = args.at(-1);
  if (last?.type !== "literal" || typeof last.value !== "string") return [];
  try {
    if (PATTERN_FUNCTIONS.includes(name)) compilePattern(last.value);
    if (name === "jsonPath") parseJsonPath(last.value);
    const value = PARSERS.includes(name) ? functionFor(name, false)([last.value], { spend() {} }) : undefined;
    if (isCelError(value)) throw value;
    return [];
  } catch (error) {
    return [{ code: "bad-argument", message: `bad argument of ${name}: ${(error as Error).message}`, at: last.at }];
  }
}
