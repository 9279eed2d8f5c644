import type { Config, Policy } from "@kready/engine";
import type { Layer } from "../../model/layer.ts";

/**
 * A config's `requirePolicy` as a layer, or none. It goes on top, where it outranks every fallback and no policy for a
 * group or a kind. Being a policy, it is explained and recorded as any other.
 */
export function requirePolicy(config: Config | undefined): Layer[] {
  const patterns = config?.spec.requirePolicy ?? [];
  if (!config || patterns.length === 0) return [];
  const tests = patterns.map((each) =>
    each.startsWith("*") ? `group.endsWith('${each.slice(1)}')` : `group == '${each}'`,
  );
  const when = `cel.bind(group, apiVersion.contains('/') ? apiVersion.split('/')[0] : '', ${tests.join(" || ")})`;
  const message =
    "No policy covers ${kind}, and requirePolicy asks for one in its group. Pull one, or write one with `kready new`";
  const policy: Policy = {
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name: "require-policy" },
    spec: {
      match: [{ group: "*", kind: "*", when }],
      staleness: "ignore",
      rules: [{ name: "no-policy", status: "Unknown", reason: "NoPolicy", message }],
    },
    origin: { source: config.origin.source },
  };
  return [{ policies: [policy], gates: [] }];
}
