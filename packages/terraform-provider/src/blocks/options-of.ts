import { UsageError, type WaitOptions } from "kready";
import type { Values } from "../protocol/contract.ts";
import { isKnown, isValues } from "../protocol/values.ts";
import { ALIASES, extraOptionsOf, NAMING_KEYS } from "./connection.ts";
import type { Host } from "./host.ts";
import { inputsOf } from "./inputs.ts";

/** The library's options for a block and a connection whose values are known. Throws a UsageError. */
export function optionsOf(config: Values, connection: Values, { support, env }: Host): WaitOptions {
  const inputs = {
    ...config,
    ...Object.fromEntries(inputsOf("connection").map(({ key }) => [key, connectionValue(connection, key)])),
    set: paramsOf(config),
  };
  const options = { ...support.readInputs(inputs, env), ...extraOptionsOf(connection), env };
  const namesCluster = options.kubeconfig || options.kubeconfigRaw || options.server;
  if (namesCluster || connection.use_environment) return options;
  // An empty talosconfig keeps the machine's from being read, as `standalone` does for its kubeconfig.
  const talosconfigRaw = options.talosconfig ? undefined : (options.talosconfigRaw ?? "");
  return { ...options, standalone: true, talosconfigRaw };
}

/** A hash of which cluster a connection is for, or nothing while that is unknown. Throws a UsageError. */
export function clusterDigestOf(connection: Values, host: Host): string | undefined {
  const naming = Object.fromEntries(NAMING_KEYS.map((key) => [key, connection[key]]));
  return isKnown(naming) ? host.support.clusterDigestOf(optionsOf({}, naming, host)) : undefined;
}

/** Throws a UsageError for a wait that needs a cluster and has none. */
export async function requireCluster(options: WaitOptions, { support }: Host): Promise<void> {
  if (!options.standalone || options.server || !(await support.outlineOf(options)).usesCluster) return;
  const problem = "Say which cluster: kubeconfig (or config_path), kubeconfig_raw and host are all unset or empty.";
  const advice = "A block with any connection input of its own takes none from the provider's.";
  const message = `${problem} ${advice} For this machine's own, set use_environment = true.`;
  throw new UsageError([{ severity: "error", code: "no-cluster", message }]);
}

/** A `set` that is no map is for `readInputs` to refuse. */
function paramsOf({ set, set_wo }: Values): unknown {
  const shown = set ?? {};
  return isValues(shown) ? { ...shown, ...(set_wo as Values | null) } : shown;
}

function connectionValue(connection: Values, key: string): unknown {
  const alias = ALIASES[key];
  const [value, aliased] = [connection[key], alias && connection[alias]];
  if (value && aliased) throw new UsageError(`give \`${key}\` or \`${alias}\`, not both`, key);
  return aliased || (value ?? null);
}
