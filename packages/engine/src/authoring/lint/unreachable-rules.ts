import type { Node } from "../../expression/ast.ts";
import { parse } from "../../expression/parse.ts";
import type { PolicyRule } from "../../model/documents.ts";
import { whenOf } from "../../policy/when-of.ts";

/** For each rule that can never decide, by its index, why not. */
export function unreachableRules(rules: readonly PolicyRule[]): Map<number, string> {
  const tests = rules.map((rule) => parse(whenOf(rule) ?? "true"));
  const found = new Map<number, string>();
  tests.forEach((test, index) => {
    const earlier = tests.findIndex((other, before) => before < index && implies(test, other));
    if (termsOf(test, "_&&_").some((term) => isConstant(term, false))) found.set(index, "its `when` is never true");
    else if (earlier >= 0) found.set(index, `"${rules[earlier]?.name}" comes first, and is true whenever it is`);
  });
  return found;
}

/** Whether `b` must be true when `a` is, going by their `&&` and `||` alone. */
function implies(a: Node, b: Node): boolean {
  const [alternatives, demands] = [termsOf(a, "_||_"), termsOf(b, "_&&_")];
  if (alternatives.length > 1) return alternatives.every((each) => implies(each, b));
  if (demands.length > 1) return demands.every((each) => implies(a, each));
  const [facts, options] = [termsOf(a, "_&&_").map(spelling), termsOf(b, "_||_")];
  if (isConstant(b, true) || facts.includes(spelling(b))) return true;
  return options.length > 1 && options.some((each) => implies(a, each));
}

function termsOf(node: Node, operator: string): readonly Node[] {
  return node.type === "call" && node.name === operator ? node.args : [node];
}

function isConstant(node: Node, value: boolean): boolean {
  return node.type === "literal" && node.value === value;
}

/** The same for two nodes that differ only in layout and quotes. */
function spelling(node: Node): string {
  return JSON.stringify(node, (key, value) =>
    key === "at" || key === "start" || key === "end" ? undefined : typeof value === "bigint" ? `${value}n` : value,
  );
}
