import type { Status } from "@kready/basics";
import type { WaitOptions } from "../../model/options.ts";
import { UsageError } from "../../model/usage-error.ts";
import { connectionOf } from "./connection-of.ts";
import type { Query } from "./query-keys.ts";

/** The wait that a query asks for. `run` validates whatever has a flag of its own. */
export function optionsOf(query: Query): WaitOptions {
  const { gate, set, values, only, skip, tcp, files, namespace, selector, all, policies, ignore, timeout } = query;
  if (![gate, query.targets, files, query.url, tcp].some((subject) => subject?.length)) {
    throw new UsageError("say what to wait for: `gate`, `targets`, `files`, `url` or `tcp`");
  }
  return {
    ...{ gate, set, values, only, skip, tcp, files, namespace, selector, all, policies, ignore, timeout },
    ...connectionOf(query),
    targets: targetsOf(query),
    urls: query.url,
    allowExec: query.allow_exec,
    allNamespaces: query.all_namespaces,
    fieldSelector: query.field_selector,
    for: query.for,
    accept: query.accept as readonly Status[] | undefined,
    min: query.min === undefined ? undefined : Number(query.min),
    allowEmpty: query.allow_empty,
    stableFor: query.stable_for,
    degradedFor: query.degraded_for,
    failFast: query.fail_fast,
    noWait: query.no_wait,
  };
}

/** A selection takes no names, so there every item is a type: `deploy,sts` is not the Deployment `sts`. */
function targetsOf({ targets = [], selector, field_selector, all }: Query): string[] {
  const words = targets.flatMap((target) => target.split(/\s+/));
  const types = (selector || field_selector || all) && targets.every((target) => !/[\s/]/.test(target));
  return types && words.length > 0 ? [words.join(",")] : words;
}
