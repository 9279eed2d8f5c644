import { once } from "node:events";
import type { ClientRequest } from "node:http";
import { Duplex } from "node:stream";
import { finished } from "node:stream/promises";
import { WebSocket } from "ws";
import { pauseUnlessAborted, untilAborted } from "../../system/abort.ts";
import { ClusterError } from "../cluster-error.ts";
import { refusal } from "../transport/attempt.ts";
import type { Request } from "../transport/create-channel.ts";
import type { Connection, Reply } from "../transport/create-connection.ts";

/** A port of a Pod. */
export interface PodPort {
  readonly namespace: string;
  readonly pod: string;
  readonly port: number;
}

interface Tunnel {
  readonly socket: WebSocket;
  readonly stream: Duplex;
}

/** Each message begins with the number of its channel, and each channel with the two bytes of the port. */
const PROTOCOL = "v4.channel.k8s.io";
const CHANNEL = { data: 0, error: 1 } as const;
const PORT_BYTES = 2;

/** The code of a WebSocket whose connection broke before either end had closed it. */
const BROKEN = 1006;

/** How long a refusal is listened for, in milliseconds. */
const TIME_TO_REFUSE = 1000;

/** A connection to a Pod's port, through the API server and the kubelet. It ends when `signal` aborts. */
export async function forwardPort(connection: Connection, to: PodPort, signal: AbortSignal): Promise<Duplex> {
  return (await openTunnel(connection, to, signal)).stream;
}

/**
 * Resolves once a Pod's port has accepted a connection. The protocol tells only of a refusal. But a runtime takes no
 * message until it has dialled, so the pong to a ping that follows an empty message shows that it has. A refusal may
 * still follow the pong, and a gateway on the way may answer pings itself.
 */
export async function knock(connection: Connection, to: PodPort, signal: AbortSignal): Promise<void> {
  const { socket, stream } = await openTunnel(connection, to, signal);
  socket.send(Buffer.of(CHANNEL.data));
  socket.ping();
  const ended = finished(stream, { writable: false });
  const unrefused = untilAborted(once(socket, "pong"), signal)
    .then(() => pauseUnlessAborted(TIME_TO_REFUSE, signal))
    .then(() => (socket.readyState === WebSocket.CLOSED ? ended : undefined));
  await Promise.race([unrefused, once(stream, "data"), ended]);
}

/**
 * Why a tunnel broke. A runtime that refuses hangs up at once. If it leaves a message unread, that resets the
 * connection, and the refusal may be lost on the way. It is not lost on a tunnel through which nothing is sent.
 */
async function listenForRefusal(connection: Connection, to: PodPort, signal: AbortSignal): Promise<Error> {
  const cutOff = new Error("the port-forward was cut off");
  const tunnel = await openTunnel(connection, to, signal, async () => cutOff).catch(() => undefined);
  if (!tunnel) return cutOff;
  const ended = finished(tunnel.stream.resume(), { writable: false });
  return Promise.race([ended, pauseUnlessAborted(TIME_TO_REFUSE, signal)]).then(
    () => cutOff,
    (error: Error) => error,
  );
}

async function openTunnel(
  connection: Connection,
  to: PodPort,
  signal: AbortSignal,
  whyBroken = (): Promise<Error> => listenForRefusal(connection, to, signal),
): Promise<Tunnel> {
  const { namespace, pod, port } = to;
  let tunnel: Tunnel | undefined;
  // A new login or a redirect begins the request again.
  const upgrade: Request["upgrade"] = (url, options) => {
    let request: ClientRequest | undefined;
    const finishRequest = (made: ClientRequest): void => {
      request = made;
    };
    const socket = new WebSocket(url, PROTOCOL, { ...(options as object), perMessageDeflate: false, finishRequest });
    // Any answer but the upgrade, and any error before it, is the connection's to read.
    socket.on("unexpected-response", () => {}).on("error", () => {});
    socket.on("open", () => {
      tunnel = { socket, stream: streamOver(socket, whyBroken) };
      signal.addEventListener("abort", () => socket.terminate());
    });
    return request as ClientRequest;
  };
  const path = `/api/v1/namespaces/${namespace}/pods/${encodeURIComponent(pod)}/portforward?ports=${port}`;
  // The kubelet answers 406 to a request for JSON.
  const reply = await connection.stream({ path, accept: "*/*", signal, upgrade });
  if (tunnel) return tunnel;
  throw errorOf({ ...reply, body: typeof reply.body === "string" ? reply.body : "" }, namespace);
}

function errorOf(reply: Reply, namespace: string): Error {
  if (reply.status === 403) {
    // A WebSocket's GET needs `get`, and from Kubernetes 1.35 on `create` too.
    const grant = `grant the verbs "get" and "create" on pods/portforward in namespace ${namespace}`;
    return new ClusterError("forbidden", `${refusal(reply, "port-forward").message}; ${grant}`);
  }
  const error = refusal(reply, "port-forward");
  // The API server has answered. It is the Pod, or its node, that is not there.
  return reply.status === 401 ? error : new Error(error.message);
}

/** Nothing is taken from the socket until the stream is read, so that no error comes before there is a listener. */
function streamOver(socket: WebSocket, whyBroken: () => Promise<Error>): Duplex {
  const toSkip = [PORT_BYTES, PORT_BYTES];
  const stream = new Duplex({
    read: () => socket.resume(),
    write: (chunk, _, done) => socket.send(Buffer.concat([Buffer.of(CHANNEL.data), chunk]), () => done()),
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  socket.pause();
  socket.on("message", (message: Buffer) => {
    const channel = message[0] ?? CHANNEL.data;
    const payload = message.subarray(1 + (toSkip[channel] ?? 0));
    toSkip[channel] = Math.max(0, (toSkip[channel] ?? 0) - (message.length - 1));
    if (payload.length === 0) return;
    if (channel === CHANNEL.error) stream.destroy(new Error(causeIn(payload.toString())));
    else if (channel === CHANNEL.data && !stream.push(payload)) socket.pause();
  });
  socket.on("close", async (code) => {
    if (code !== BROKEN) stream.push(null);
    else if (!stream.destroyed) stream.destroy(await whyBroken());
  });
  // Its user may have gone by the time that it is cut off.
  return stream.on("error", () => {});
}

/** The runtime's account is long, and has the sandbox's ID in it several times. */
function causeIn(said: string): string {
  const known = /connection refused|connection reset/i.exec(said)?.[0].toLowerCase();
  return known ?? said.replace(/^error forwarding port \d+ to pod .*?, uid .*?: /, "").slice(0, 1000);
}
