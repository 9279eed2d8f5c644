import { asText } from "@kready/basics";
import type { LogDemand } from "@kready/engine";
import { pauseUnlessAborted } from "../system/abort.ts";
import { describeError } from "../system/describe-error.ts";
import type { Cluster } from "./open-cluster.ts";
import type { ServeOptions } from "./serve-demand.ts";
import { parseObject } from "./transport/attempt.ts";

/** The most that is asked for of one log, in bytes. The kubelet counts it from the first line that is asked for. */
const MAX_BYTES = 2 ** 20;

/** The pause between readings of a log that is still being written, or that could not be read, in milliseconds. */
const PAUSE = 3000;

/** The kubelet has already answered 200 when it finds that the log is gone. */
const GONE = /^unable to retrieve container logs for \S+$/;

/** Reads the last lines of a container's run, and again for as long as there may be more. It never rejects. */
export async function followLog(
  cluster: Cluster,
  demand: LogDemand,
  { emit, signal, once }: ServeOptions,
): Promise<void> {
  while (!signal.aborted) {
    const { lines = [], problem, isRefused } = await readLog(cluster, demand, signal);
    if (!signal.aborted) emit({ type: "logged", id: demand.id, lines, problem });
    if (once || isRefused || (demand.ended && problem === undefined)) return;
    await pauseUnlessAborted(PAUSE, signal);
  }
}

async function readLog(
  cluster: Cluster,
  demand: LogDemand,
  signal: AbortSignal,
): Promise<{ lines?: string[]; problem?: string; isRefused?: boolean }> {
  const { namespace, pod, container, previous, lines } = demand;
  const query = new URLSearchParams({ container, tailLines: String(lines), limitBytes: String(MAX_BYTES) });
  if (previous) query.set("previous", "true");
  const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods/${encodeURIComponent(pod)}/log?${query}`;
  try {
    const { status, body } = await cluster.get(path, { signal });
    if (status !== 200) {
      return {
        problem: asText(parseObject(body)?.message) || `the server answered ${status}`,
        isRefused: status === 403,
      };
    }
    // The end says why, so fewer lines are better than a cut one.
    if (Buffer.byteLength(body) >= MAX_BYTES && lines > 1)
      return await readLog(cluster, { ...demand, lines: Math.ceil(lines / 4) }, signal);
    const text = body.slice(-MAX_BYTES).replace(/\r?\n$/, "");
    if (GONE.test(text)) return { problem: "the node no longer has it" };
    return { lines: text === "" ? [] : text.split(/\r?\n/).slice(-lines) };
  } catch (error) {
    return { problem: describeError(error) };
  }
}
