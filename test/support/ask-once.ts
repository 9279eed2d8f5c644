import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import { Readable } from "node:stream";
import type { Probe, ProbeResult } from "@kready/engine";
import { onTestFinished } from "vitest";
import { createProber, type ProbeContext } from "../../packages/cli/src/probes/create-prober.ts";

/** A signal that never aborts. */
export const NEVER = new AbortController().signal;

/** A context with no cluster, and no environment but `env`. */
export function contextWith(env: Record<string, string> = {}, rest: Partial<ProbeContext> = {}): ProbeContext {
  return {
    surroundings: { env, cwd: import.meta.dirname, stdin: () => Readable.from([]) },
    clusterGet: () => Promise.reject(new Error("this test has no cluster")),
    findBackend: () => Promise.reject(new Error("this test has no cluster")),
    ...rest,
  };
}

/** The result of one attempt by a new prober. */
export async function askOnce(probe: Probe, context = contextWith()): Promise<ProbeResult> {
  const prober = await createProber(probe, context);
  return prober.attempt(NEVER).finally(prober.close);
}

/** Listens on loopback until the test ends. `open` holds the connections that have not closed. */
export async function listen(server: Server, host = "127.0.0.1"): Promise<{ port: number; open: Set<Socket> }> {
  const open = new Set<Socket>();
  server.on("connection", (socket) => open.add(socket.on("error", () => {}).on("close", () => open.delete(socket))));
  onTestFinished(() => {
    server.close();
    for (const socket of open) socket.destroy();
  });
  await once(server.listen(0, host), "listening");
  return { port: (server.address() as AddressInfo).port, open };
}
