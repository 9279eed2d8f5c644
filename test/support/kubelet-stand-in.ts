import { createServer, type Server } from "node:https";
import { connect } from "node:net";
import { WebSocketServer } from "ws";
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
  await addNode(plane, name, server);
  return asked;
}

/**
 * What is behind a Pod's port: the loopback port that stands for it, or
 * - "refuse": nothing listens;
 * - "hang": the runtime neither connects nor refuses;
 * - "cut": the connection breaks at the first message, just after a pong;
 * - "lose": nothing listens, but a message that comes before the refusal cuts the connection.
 */
export type Route = number | "refuse" | "hang" | "cut" | "lose";

/** A Node whose kubelet serves only port-forward. Gives the open connections. */
export function nodeWithPorts(plane: ControlPlane, name: string, route: (pod: string, port: number) => Route) {
  const server = createServer(plane.authority.server());
  const handleProtocols = () => "v4.channel.k8s.io";
  const verifyClient = ({ req }, done) => done((req.headers.accept ?? "*/*") === "*/*", 406);
  new WebSocketServer({ server, handleProtocols, verifyClient, autoPong: false }).on(
    "connection",
    (socket, { url }) => {
      const { pathname, searchParams } = new URL(url, "https://kubelet");
      const port = Number(searchParams.get("port"));
      const send = (channel: number, data: Uint8Array) => socket.send(Buffer.concat([Buffer.of(channel), data]));
      for (const channel of [0, 1]) send(channel, Buffer.of(port % 256, port >> 8));
      socket.on("error", () => {});
      const to = route(pathname.split("/")[3] as string, port);
      const refuse = () => {
        send(1, Buffer.from(`error forwarding port ${port} to pod 1f, uid : dial tcp4: connect: connection refused`));
        socket.close();
      };
      if (to === "refuse") refuse();
      if (to === "lose") setTimeout(refuse, 100);
      if (to === "lose" || to === "cut") socket.once("message", () => socket.pong("", false, () => socket.terminate()));
      if (typeof to === "string") return;
      const inPod = connect(to, "127.0.0.1").on("error", () => {});
      inPod.on("data", (data) => send(0, data)).on("close", () => socket.close());
      socket.on("message", (data) => inPod.write(data.subarray(1))).on("close", () => inPod.destroy());
      socket.on("ping", () => socket.pong());
    },
  );
  return addNode(plane, name, server);
}

async function addNode(plane: ControlPlane, name: string, kubelet: Server) {
  const { port, open } = await listen(kubelet);
  await plane.apply({ apiVersion: "v1", kind: "Node", metadata: { name } });
  await plane.patchStatus(`/api/v1/nodes/${name}`, {
    addresses: [{ type: "Hostname", address: "127.0.0.1" }],
    daemonEndpoints: { kubeletEndpoint: { Port: port } },
  });
  return open;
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
