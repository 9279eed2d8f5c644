import { createServer } from "node:https";
import { listen } from "./ask-once.ts";
import type { ControlPlane } from "./control-plane.ts";

/** A Node whose kubelet, on loopback, serves only logs. `logOf` gives a log's text, or undefined to never answer. */
export async function nodeWithLogs(plane: ControlPlane, name: string, logOf: (url: URL) => string | undefined) {
  const asked: URL[] = [];
  const server = createServer(plane.authority.server(), (request, response) => {
    const url = new URL(request.url ?? "", "https://kubelet");
    const text = logOf(url);
    asked.push(url);
    if (text !== undefined) response.end(text);
  });
  const { port } = await listen(server);
  await plane.apply({ apiVersion: "v1", kind: "Node", metadata: { name } });
  await plane.patchStatus(`/api/v1/nodes/${name}`, {
    addresses: [{ type: "Hostname", address: "127.0.0.1" }],
    daemonEndpoints: { kubeletEndpoint: { Port: port } },
  });
  return asked;
}

/** What a kubelet writes for a Pod whose one container keeps crashing. */
export const crashLooping = (name: string, exitCode = 1) => ({
  phase: "Running",
  conditions: [{ type: "Ready", status: "False" }],
  containerStatuses: [
    {
      ...{ name, image: `shop/${name}:1`, imageID: "", ready: false, restartCount: 3 },
      state: { waiting: { reason: "CrashLoopBackOff", message: "back-off 40s restarting failed container" } },
      lastState: { terminated: { exitCode, reason: "Error" } },
    },
  ],
});
