import { cached } from "@kready/basics";

/** Which objects of a kind a feed has. With no fields, it is all of them in the cluster. */
export interface Extent {
  readonly namespace?: string;
  readonly names?: readonly string[];
  readonly selector?: string;
  readonly fieldSelector?: string;
}

/** The most feeds of one kind in a namespace, before one for the namespace is cheaper. */
const MOST_IN_NAMESPACE = 3;

/** The most feeds of one kind, before one for the cluster is cheaper. */
export const MOST_FEEDS = 4;

/** The same for extents that are the same. */
export function keyOfExtent({ namespace = "", names = [], selector = "", fieldSelector = "" }: Extent): string {
  return `${namespace}|${names}|${selector}|${fieldSelector}`;
}

/** Whether an extent is a whole namespace, or the whole cluster. */
export function isWhole({ names, selector, fieldSelector }: Extent): boolean {
  return !names && !selector && !fieldSelector;
}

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
