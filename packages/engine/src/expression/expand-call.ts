import { type MacroName, type Node, type Shape, SyntaxProblem } from "./ast.ts";

/** The numbers of arguments that a macro takes after one variable, and after two. */
interface MacroForms {
  readonly afterOne?: readonly number[];
  readonly afterTwo?: readonly number[];
}

/** Each macro, with its forms. */
export const MACROS: ReadonlyMap<string, MacroForms> = new Map([
  ["all", { afterOne: [1], afterTwo: [1] }],
  ["exists", { afterOne: [1], afterTwo: [1] }],
  ["exists_one", { afterOne: [1], afterTwo: [1] }],
  ["existsOne", { afterOne: [1], afterTwo: [1] }],
  ["map", { afterOne: [1, 2] }],
  ["filter", { afterOne: [1] }],
  ["sortBy", { afterOne: [1] }],
  ["optMap", { afterOne: [1] }],
  ["optFlatMap", { afterOne: [1] }],
  ["transformList", { afterTwo: [1, 2] }],
  ["transformMap", { afterTwo: [1, 2] }],
  ["transformMapEntry", { afterTwo: [1, 2] }],
]);

/** Their namespaces are likely names for a variable too, so only these very calls are taken for functions. */
const QUALIFIED_NAMES = new Set(["ip.isCanonical", "lists.range"]);
const NAMESPACES = new Set(["optional", "sets", "base64", "strings"]);

/** Tells macros and namespaced functions from ordinary calls. Throws a `SyntaxProblem` for a malformed macro. */
export function expandCall(call: Shape & { type: "call" }, at: number): Shape {
  const { name, target, args } = call;
  const [first, ...rest] = args;
  if (!target) {
    if (name !== "has") return call;
    if (first?.type === "select" && !first.optional && rest.length === 0) return { type: "has", select: first };
    throw new SyntaxProblem("has() takes one field, as in has(status.phase)", first?.start ?? at);
  }
  if (target.type === "ident" && isQualified(target.name, name)) {
    return { type: "call", name: `${target.name}.${name}`, args };
  }
  if (target.type === "ident" && target.name === "cel" && name === "bind") {
    const [value, ...body] = rest;
    if (!value || body.length !== 1) throw new SyntaxProblem("cel.bind takes a name, a value and an expression", at);
    return { type: "macro", name: "bind", target: value, variable: variableOf(first, at), args: body };
  }
  const forms = MACROS.get(name);
  if (!forms) return call;
  const macro = { type: "macro", name: (name === "existsOne" ? "exists_one" : name) as MacroName, target } as const;
  if (forms.afterOne?.includes(rest.length)) return { ...macro, variable: variableOf(first, at), args: rest };
  const [second, ...body] = rest;
  if (!forms.afterTwo?.includes(body.length)) {
    throw new SyntaxProblem(
      `${name} takes ${forms.afterOne ? "a variable name" : "two variable names"} and an expression`,
      at,
    );
  }
  const [keyVariable, variable] = [variableOf(first, at), variableOf(second, at)];
  if (keyVariable === variable) throw new SyntaxProblem("the two variables must have different names", at);
  return { ...macro, keyVariable, variable, args: body };
}

function isQualified(namespace: string, name: string): boolean {
  return (NAMESPACES.has(namespace) && !MACROS.has(name)) || QUALIFIED_NAMES.has(`${namespace}.${name}`);
}

function variableOf(node: Node | undefined, at: number): string {
  if (node?.type === "ident") return node.name;
  throw new SyntaxProblem("a plain variable name must come before the expression", node?.start ?? at);
}
