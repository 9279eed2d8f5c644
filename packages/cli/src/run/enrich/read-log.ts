import { asText } from "@kready/basics";
import type { Cluster } from "../../cluster/open-cluster.ts";
import { describeError } from "../../system/describe-error.ts";
import type { Culprit } from "./find-culprits.ts";

/** The end of a log, or why there is none. */
export type LogResult = { readonly lines: string[] } | { readonly problem: string };

/** The most that is asked for of one log. */
const MAX_BYTES = 256 * 1024;

/** The kubelet has already answered 200 when it finds that the log is gone. */
const GONE = /^unable to retrieve container logs for \S+$/;

/** Reads the last lines of a culprit's run. It never rejects. */
export async function readLog(
  cluster: Cluster,
  culprit: Culprit,
  count: number,
  signal: AbortSignal,
): Promise<LogResult> {
  const { pod, container, previous } = culprit;
  const query = new URLSearchParams({ container, tailLines: String(count), limitBytes: String(MAX_BYTES) });
  if (previous) query.set("previous", "true");
  const [namespace, name] = [pod.namespace ?? "", pod.name].map(encodeURIComponent);
  try {
    const { status, body } = await cluster.get(`/api/v1/namespaces/${namespace}/pods/${name}/log?${query}`, { signal });
    if (status !== 200) return { problem: refusalIn(body) || `the server answered ${status}` };
    const text = body.slice(-MAX_BYTES).replace(/\r?\n$/, "");
    if (GONE.test(text)) return { problem: "the node no longer has it" };
    return { lines: text === "" ? [] : text.split(/\r?\n/).slice(-count) };
  } catch (error) {
    return { problem: describeError(error) };
  }
}

function refusalIn(body: string): string {
  try {
    return asText(JSON.parse(body).message);
  } catch {
    return "";
  }
}
