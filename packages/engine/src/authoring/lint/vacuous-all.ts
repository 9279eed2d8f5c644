import { childrenOf, type Node } from "../../expression/ast.ts";
import type { Finding } from "./finding.ts";

const MESSAGE =
  "filter(…).all(…) is true when nothing passes the filter, as when the condition is absent; " +
  "use isTrue('Type') or exists(…)";

/** Each `filter(…).all(…)` that no `exists` or `size` on the same list backs up. */
export function vacuousAlls(node: Node, source: string): Finding[] {
  const textOf = (of: Node): string => source.slice(of.start, of.end);
  const counts = (of: Node, list: string): boolean =>
    (of.type === "macro" && of.name.startsWith("exists") && textOf(of.target).startsWith(list)) ||
    (of.type === "call" && of.name === "size" && textOf(of.target ?? of.args[0] ?? of).startsWith(`${list}.filter`)) ||
    (of.type === "call" && of.name !== "_||_" && childrenOf(of).some((child) => counts(child, list)));

  function visit(current: Node, beside: readonly Node[]): Finding[] {
    const isConjunction = current.type === "call" && current.name === "_&&_";
    const inner = childrenOf(current).flatMap((child) =>
      visit(child, isConjunction ? [...beside, ...current.args] : beside),
    );
    if (current.type !== "macro" || current.name !== "all") return inner;
    const { target } = current;
    if (target.type !== "macro" || target.name !== "filter") return inner;
    if (beside.some((other) => counts(other, textOf(target.target)))) return inner;
    return [{ severity: "warning", code: "vacuous-all", message: MESSAGE, at: current.at }, ...inner];
  }
  return visit(node, []);
}
