import { cached } from "@kready/basics";
import type { Target } from "@kready/engine";
import type { CheckOptions } from "../model/options.ts";
import { UsageError } from "../model/usage-error.ts";
import type { Command } from "./timing.ts";

/** Reads target arguments by kubectl's rules. A `wait` does not take a bare type for all objects of that type. */
export function parseTargets(options: CheckOptions, command: Command): Target[] {
  const { targets: words = [], namespace, allNamespaces, all } = options;
  const [selector, fieldSelector] = [options.selector || undefined, options.fieldSelector || undefined];
  const [first, ...names] = words;
  if (first === undefined) return [];
  if (
    words.some((word) => !/^[\w.-]+(,[\w.-]+)*$|^[\w.-]+\/[^/]+$/.test(word) && (word === first || /^$|\//.test(word)))
  ) {
    throw new UsageError(
      `"${words.join(" ")}" is not TYPE/NAME…, TYPE NAME… or TYPE[,TYPE]${fileHint(words)}`,
      "targets",
    );
  }
  const slashed = words.filter((word) => word.includes("/"));
  if (slashed.length > 0 && slashed.length < words.length) {
    throw new UsageError(`give either TYPE/NAME… or TYPE NAME…, not both: ${words.join(" ")}`, "targets");
  }
  if (slashed.length === 0 && names.length === 0) {
    if (command === "wait" && !selector && !fieldSelector && !all) {
      throw new UsageError(`say which ${first} to wait for: give names, -l, --field-selector or --all`, "targets");
    }
    return [{ type: first, namespace, allNamespaces, selector, fieldSelector }];
  }
  if (selector || fieldSelector || all)
    throw new UsageError("names cannot be given with a selector or --all", "targets");
  if (allNamespaces) throw new UsageError("an object cannot be named across all namespaces; use -n", "targets");
  const byType = new Map<string, Set<string>>();
  const pairs = slashed.length > 0 ? slashed.map((word) => word.split("/")) : names.map((name) => [first, name]);
  for (const [type = "", name = ""] of pairs) cached(byType, type, () => new Set()).add(name);
  return Array.from(byType, ([type, ofType]) => ({ type, names: [...ofType], namespace }));
}

function fileHint(words: readonly string[]): string {
  return words.some((word) => /\.(ya?ml|json)$/.test(word)) ? "; for a file, use -f" : "";
}
