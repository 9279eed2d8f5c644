import { setTimeout as sleep } from "node:timers/promises";
import { asMap, asText, isMap, type JsonMap } from "@kready/basics";
import { ClusterError, LoginError } from "../cluster-error.ts";
import type { Request } from "./create-channel.ts";
import type { Connection, Reply } from "./create-connection.ts";

/** One attempt to serve a demand, and the terms of its requests. */
export interface Attempt {
  readonly connection: Connection;
  readonly signal: AbortSignal;
  /** Milliseconds without progress after which a request is given up. */
  readonly idleTimeout: number;
  /** Sit out a 429, or a 5xx that says when to come back, instead of failing, where starting again is impossible or would lose work. */
  readonly waitsOutRetryAfter: boolean;
}

const RETRIES = 10;

/** The longest Retry-After that is sat out in silence, in milliseconds. */
const LONGEST_QUIET_PAUSE = 10_000;

/** One GET on the attempt's terms. Any HTTP status resolves. */
export async function ask(attempt: Attempt, request: Pick<Request, "path" | "accept" | "etag">): Promise<Reply> {
  const { connection, signal, idleTimeout, waitsOutRetryAfter } = attempt;
  for (let retries = waitsOutRetryAfter ? RETRIES : 0; ; retries--) {
    const reply = await connection.read({ ...request, signal, idleTimeout });
    const pause = retryAfter(reply);
    if (pause === undefined || pause > LONGEST_QUIET_PAUSE || retries === 0) return reply;
    await sleep(pause, undefined, { signal });
  }
}

/** The JSON object in `text`, if it is one. */
export function parseObject(text: string): JsonMap | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isMap(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The object in a 200. Anything else throws a ClusterError that begins "cannot `action`". */
export function objectIn(reply: Reply, action: string): JsonMap {
  if (reply.status !== 200) throw refusal(reply, action);
  const object = parseObject(reply.body);
  if (object === undefined) throw notKubernetes(action);
  return object;
}

/** The error for an answer that no API server would give. */
export function notKubernetes(action: string): ClusterError {
  return new ClusterError("unreachable", `cannot ${action}: the answer is not that of a Kubernetes API server`);
}

/** The error for an HTTP status other than 200, with the message of the Status in its body. */
export function refusal(reply: Reply, action: string): ClusterError {
  const said = asText(parseObject(reply.body)?.message).slice(0, 1000);
  if (reply.status === 401) {
    return new LoginError(`cannot ${action}: the server did not accept the credentials (401)`);
  }
  const message = `cannot ${action}: the server answered ${reply.status}${said && `: ${said}`}`;
  // A server that is starting sends a Retry-After with its 503, yet is up much sooner.
  const details = reply.status === 429 ? { retryAfter: retryAfter(reply) } : {};
  return new ClusterError(isDenied(reply) ? "forbidden" : "unreachable", message, details);
}

/** Whether the verb is not open to this user, or not offered for this kind. */
export function isDenied({ status }: { readonly status: number }): boolean {
  return status === 403 || status === 405;
}

/** How long the server asks to be left alone, in milliseconds. */
function retryAfter({ status, headers, body }: Reply): number | undefined {
  const asksForPause = status === 429 || (status >= 500 && headers["retry-after"] !== undefined);
  if (!asksForPause) return undefined;
  const value = String(headers["retry-after"] ?? asMap(parseObject(body)?.details).retryAfterSeconds);
  const pause = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(pause) ? 1000 : Math.min(Math.max(pause, 0), 3_600_000);
}
