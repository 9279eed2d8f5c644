import { readdirSync } from "node:fs";
import ts from "typescript";
import { type Declared, PACKAGES, parseSource } from "./doc-comments.ts";

/** A place where the code gives a reason or a finding's code. */
export interface Given {
  readonly name: string;
  readonly file: string;
  /** The other fields of its object that are written out, or the function that it is passed to as `callee`. */
  readonly beside: Readonly<Record<string, string>>;
}

/** Each text under these paths that is the value of `field`, or the first that is passed to one of `callees`. */
export function givenNames(paths: readonly string[], field: string, callees: readonly string[]): Given[] {
  const found: Given[] = [];
  function visit(node: ts.Node): void {
    const beside = textsOf(node);
    const name = callees.includes(beside.callee ?? "") ? beside.argument : beside[field];
    if (name) found.push({ name, file: node.getSourceFile().fileName, beside });
    ts.forEachChild(node, visit);
  }
  for (const file of paths.flatMap(filesOf)) visit(parseSource(file));
  return found;
}

/** Throws unless the names that the code gives are exactly those that are described. */
export function assertDescribed(given: readonly Given[], described: readonly Pick<Declared, "name">[]): void {
  const lacks = (all: readonly { readonly name: string }[]) => (one: { readonly name: string }) =>
    !all.some(({ name }) => name === one.name);
  const problems = [
    ...given.filter(lacks(described)).map(({ name, file }) => `${file} gives ${name}, which has no description`),
    ...described.filter(lacks(given)).map(({ name }) => `${name} is described, but nothing gives it`),
  ];
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

function textsOf(node: ts.Node): Record<string, string> {
  if (ts.isCallExpression(node)) {
    return { callee: node.expression.getText(), argument: node.arguments.find(ts.isStringLiteral)?.text ?? "" };
  }
  const fields = ts.isObjectLiteralExpression(node) ? node.properties.filter(ts.isPropertyAssignment) : [];
  return Object.fromEntries(
    fields.flatMap(({ name, initializer }) =>
      ts.isStringLiteral(initializer) ? [[name.getText(), initializer.text]] : [],
    ),
  );
}

function filesOf(path: string): string[] {
  if (path.endsWith(".ts")) return [path];
  return readdirSync(new URL(path, PACKAGES), { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => `${path}/${file.replaceAll("\\", "/")}`);
}
