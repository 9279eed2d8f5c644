import { cached } from "@kready/basics";
import { type Extent, keyOfExtent } from "./collection.ts";

/** The most feeds of one kind in a namespace, before one for the namespace is cheaper. */
const MOST_IN_NAMESPACE = 3;

/** The most feeds of one kind, before one for the cluster is cheaper. */
export const MOST_FEEDS = 4;

/**
 * The feeds that should serve all of `wanted`. The server selects while the selections are few. As they grow, a
 * namespace or the cluster is read whole, unless that is known to be forbidden.
 */
export function chooseExtents(wanted: readonly Extent[], isAllowed: (extent: Extent) => boolean): Extent[] {
  const byNamespace = new Map<string | undefined, Map<string, Extent>>();
  for (const extent of wanted) cached(byNamespace, extent.namespace, () => new Map()).set(keyOfExtent(extent), extent);
  const chosen = [...byNamespace].flatMap(([namespace, extents]) => {
    const whole: Extent = { namespace };
    const widens = extents.has(keyOfExtent(whole)) || (extents.size > MOST_IN_NAMESPACE && isAllowed(whole));
    return widens ? [whole] : [...extents.values()];
  });
  const cluster = {};
  const hasCluster = chosen.some((extent) => keyOfExtent(extent) === keyOfExtent(cluster));
  return hasCluster || (chosen.length > MOST_FEEDS && isAllowed(cluster)) ? [cluster] : chosen;
}
