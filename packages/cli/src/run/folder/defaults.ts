import type { Config } from "@kready/engine";
import { type Draft, lacks } from "../../model/draft.ts";
import { OPTIONS } from "../../model/option-table.ts";
import { UsageError } from "../../model/usage-error.ts";
import { type Command, timingOf } from "../timing.ts";

/** The options that a config may give. */
export type Defaults = NonNullable<Config["spec"]["defaults"]>;

/** Those that let pass what is not ready. Nobody names `.kready/`, so they must be told. */
const LENIENT = ["accept", "ignore", "allowEmpty", "min", "minReady"] as const;

/** The defaults of a config that are in force: those that no option takes the place of, and that this run has a use for. */
export function defaultsFor(options: Draft, command: Command, config: Config | undefined): Defaults {
  if (!config?.spec.defaults || lacks(options, "policyFolder", "policies")) return {};
  const { defaults } = config.spec;
  const { once } = timingOf({ ...options, timeout: options.timeout ?? defaults.timeout }, command);
  const { targets, files, kustomize, helmRelease, gate, urls, tcp } = options;
  const hasAny = (...given: (string | readonly string[] | undefined)[]): boolean => given.some((each) => each?.length);
  const isGateAlone = hasAny(gate, urls, tcp) && !hasAny(targets, files, kustomize, helmRelease);

  function isInForce(name: keyof Defaults): boolean {
    if ((options[name] ?? undefined) !== undefined || lacks(options, name)) return false;
    if (name === "stableFor" && lacks(options, "timeout", "noWait")) return false;
    if (OPTIONS[name].group === "waiting") return !once && command !== "watch";
    if (name === "require" || name === "min") return !isGateAlone && !options.for?.includes("delete");
    return name !== "timeout" || command !== "watch";
  }
  return Object.fromEntries(Object.entries(defaults).filter(([name]) => isInForce(name as keyof Defaults)));
}

/** A notice of the defaults in force that let more pass, if there are any. */
export function leniencies(defaults: Defaults, config: Config | undefined): string[] {
  const set = LENIENT.filter((name) => String(defaults[name] || "") !== "").map((name) => `${name}: ${defaults[name]}`);
  return set.length > 0 ? [`${config?.origin.source} lets more pass, with ${set.join("; ")}`] : [];
}

/** Runs a check of options, and has a mistake that is about a default say where that comes from. */
export function blamingDefaults<T>(defaults: Defaults, config: Config | undefined, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const from = `; it is among the defaults of ${config?.origin.source}`;
    throw new UsageError(
      error.diagnostics.map((each) =>
        String(each.option) in defaults ? { ...each, message: each.message + from } : each,
      ),
    );
  }
}
