import type { JsonMap } from "@kready/basics";
import type { WaitEvent } from "@kready/engine";
import type { Host, Serving } from "../create-host.ts";
import { createFeedCopy } from "../feed-copy.ts";
import { numberOf } from "./read-revision.ts";

/** What Helm's storage holds of a release. `record` is the Secret or ConfigMap of its latest revision. */
export type Stored =
  | { readonly type: "loading" }
  | Omit<Extract<WaitEvent, { type: "lost" }>, "id">
  | { readonly type: "read"; readonly namespace: string; readonly record?: JsonMap };

/** Which release to follow, and for how long. */
export interface StorageOptions extends Omit<Serving, "emit"> {
  readonly name: string;
  /** Helm's HELM_DRIVER. */
  readonly driver?: string;
  onStored(stored: Stored): void;
}

/** Follows a release in both of Helm's stores. The one that HELM_DRIVER names, or else the Secrets, comes first. */
export async function followStorage(host: Host, options: StorageOptions): Promise<void> {
  const kinds = options.driver?.startsWith("configmap") ? ["ConfigMap", "Secret"] : ["Secret", "ConfigMap"];
  const states: [Stored, Stored] = [{ type: "loading" }, { type: "loading" }];
  const follow = (kind: string, index: number): Promise<void> =>
    followStore(host, kind, {
      ...options,
      onStored(stored) {
        states[index] = stored;
        options.onStored(choose(...states));
      },
    });
  await Promise.all(kinds.map(follow));
}

/** A user may well be allowed only the store that Helm uses for them, so a refusal counts only if nothing is found. */
function choose(first: Stored, second: Stored): Stored {
  const isDenied = (stored: Stored): boolean => stored.type === "lost" && stored.cause === "forbidden";
  const isEmpty = (stored: Stored): boolean => stored.type === "read" && !stored.record;
  const hasNothing = (stored: Stored): boolean => isDenied(stored) || isEmpty(stored);
  return hasNothing(first) && !hasNothing(second) ? second : first;
}

async function followStore(host: Host, kind: string, { name, onStored, signal, once }: StorageOptions): Promise<void> {
  let resolved: Extract<WaitEvent, { type: "resolved" }> | undefined;
  const onType = (event: WaitEvent): void => {
    if (event.type === "resolved") resolved = event;
    if (event.type === "lost") onStored(event);
  };
  await host.serve({ kind: "type", id: kind, type: { group: "", kind } }, { emit: onType, signal, once });
  const { resources: [resource] = [], namespace = "default" } = resolved ?? {};
  if (!resource) return;

  const copy = createFeedCopy();
  let isCurrent = false;
  const emit = (event: WaitEvent): void => {
    copy.apply(event);
    if (event.type === "listing" || event.type === "lost") isCurrent = false;
    if (event.type === "listed") isCurrent = true;
    const record = [...copy.objects.values()].sort((a, b) => numberOf(a) - numberOf(b)).at(-1);
    if (event.type === "lost") onStored(event);
    else onStored(isCurrent ? { type: "read", namespace, record } : { type: "loading" });
  };
  const selector = `owner=helm,name=${name}`;
  await host.serve({ kind: "feed", id: kind, resource, namespace, selector }, { emit, signal, once });
}
