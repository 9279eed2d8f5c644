import { INHERITED, type Origin } from "@kready/basics";
import { type Policy, parseDocuments } from "@kready/engine";
import type { Documents, LayerFile, PolicyHead } from "../../model/layer.ts";
import { UsageError } from "../../model/usage-error.ts";

/** Whether linking reads a place even if all is well. The others are asked for only to say where a mistake is. */
const isInHead = (key: string): boolean => key.startsWith(INHERITED) || key === "catch-all";

/** The heads of a file's policies, unless it holds more. */
export function headsOf({ policies, gates }: Documents): PolicyHead[] | undefined {
  if (policies.length === 0 || gates.length > 0) return undefined;
  return policies.map(({ metadata, spec, origin }) => {
    const needed = Object.entries(origin.places ?? {}).filter(([key]) => isInHead(key));
    const places = needed.length > 0 ? Object.fromEntries(needed) : undefined;
    return { name: metadata.name, match: spec.match, extends: spec.extends, places };
  });
}

/**
 * Policies whose file is parsed when something other than a head is first read, since a run uses few of those that it
 * has. A mistake in the file, which only another release than the one that pulled it can find, is thrown then.
 */
export function deferredPolicies({ path, text }: LayerFile, heads: readonly PolicyHead[]): Policy[] {
  let documents: Documents | undefined;
  return heads.map(({ name, places: known = {}, ...head }, position) => {
    const places = new Proxy(known, {
      get: (_, key) =>
        Reflect.get(typeof key !== "string" || isInHead(key) ? known : (whole().origin.places ?? {}), key),
    });
    const origin: Origin = { source: path, places };
    function whole(): Policy {
      documents ??= parseDocuments(text, { source: path });
      if (documents.diagnostics.length > 0) throw new UsageError(documents.diagnostics);
      const policy = documents.policies[position] as Policy;
      Object.assign(origin, policy.origin);
      return policy;
    }
    const spec = new Proxy<Policy["spec"]>(head, {
      get: (_, key) => (key === "match" || key === "extends" ? head[key] : Reflect.get(whole().spec, key)),
      has: (_, key) => Reflect.has(whole().spec, key),
      ownKeys: () => Reflect.ownKeys(whole().spec),
      getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(whole().spec, key),
    });
    return { apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name }, spec, origin };
  });
}
