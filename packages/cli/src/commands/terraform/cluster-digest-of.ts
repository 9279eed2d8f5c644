import { createHash } from "node:crypto";
import { asMap } from "@kready/basics";
import { load } from "js-yaml";
import { parseKubeconfig, textOf } from "../../cluster/config/kubeconfig.ts";
import type { WaitOptions } from "../../model/options.ts";

/**
 * A hash of which cluster the options name: its address and its authority, or the path of the file that has them.
 * States hold it, so a change to what goes in would make every barrier wait again.
 */
export function clusterDigestOf(options: WaitOptions): string {
  const parts = [kubernetesOf(options), options.talosconfig, talosOf(options.talosconfigRaw)];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

function kubernetesOf(options: WaitOptions): unknown[] {
  const { kubeconfig, kubeconfigRaw, context, cluster, server, certificateAuthority } = options;
  if (!kubeconfigRaw) return [server, certificateAuthority?.trim(), kubeconfig, context, cluster];
  const { clusters, contexts, currentContext = "" } = parseKubeconfig(kubeconfigRaw, "kubeconfig_raw", ".");
  const entry = clusters.get(cluster ?? textOf(contexts.get(context ?? currentContext)?.cluster) ?? "") ?? {};
  const authority = Buffer.from(textOf(entry["certificate-authority-data"]) ?? "", "base64").toString();
  return [server ?? entry.server, (certificateAuthority ?? authority).trim() || undefined, null, null, null];
}

/** Its endpoints change as nodes come and go. A text that cannot be read is for the probe to refuse. */
function talosOf(text: string | undefined): unknown {
  try {
    const { context, contexts } = asMap(load(text ?? ""));
    return asMap(asMap(contexts)[String(context)]).ca;
  } catch {
    return undefined;
  }
}
