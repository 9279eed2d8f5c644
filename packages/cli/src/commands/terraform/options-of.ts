import { DECLARATIONS } from "../../model/option-table.ts";
import type { WaitOptions } from "../../model/options.ts";
import { connectionOf } from "./connection-of.ts";
import type { Query, QueryKey } from "./query-keys.ts";

/** The wait that a query asks for. `run` validates it. */
export function optionsOf(query: Query): WaitOptions {
  const given = DECLARATIONS.flatMap(([name, { key }]) =>
    key && key in query ? [[name, query[key as QueryKey]]] : [],
  );
  return { ...Object.fromEntries(given), ...connectionOf(query), targets: targetsOf(query) };
}

/** A selection takes no names, so there every item is a type: `deploy,sts` is not the Deployment `sts`. */
function targetsOf({ targets = [], selector, field_selector, all }: Query): string[] {
  const words = targets.flatMap((target) => target.split(/\s+/));
  const types = (selector || field_selector || all) && targets.every((target) => !/[\s/]/.test(target));
  return types && words.length > 0 ? [words.join(",")] : words;
}
