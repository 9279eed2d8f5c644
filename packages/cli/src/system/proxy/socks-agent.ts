import { once } from "node:events";
import type { AgentOptions, ClientRequest } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { Agent, type AgentConnectOpts } from "agent-base";
import { SocksClient } from "socks";
import { DIALING } from "../dialing.ts";

/**
 * Connects through a SOCKS5 proxy, which resolves names, as with kubectl. It opens the socket itself so that
 * `signal` can end a handshake that stalls, which the ready-made agent leaves open.
 */
export class SocksAgent extends Agent {
  readonly #proxy: URL;
  readonly #signal: AbortSignal | undefined;

  constructor(proxy: URL, { signal, ...options }: AgentOptions & { signal?: AbortSignal }) {
    super(options);
    this.#proxy = proxy;
    this.#signal = signal;
  }

  override async connect(_request: ClientRequest, options: AgentConnectOpts): Promise<Socket> {
    const { hostname, port, username, password } = this.#proxy;
    const address = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 1080) };
    const host = options.host ?? "";
    const socket = connect({ ...address, ...DIALING, signal: this.#signal });
    await once(socket, "connect");
    await SocksClient.createConnection({
      command: "connect",
      existing_socket: socket,
      proxy: { ...address, type: 5, userId: decodeURIComponent(username), password: decodeURIComponent(password) },
      destination: { host, port: Number(options.port) },
    });
    if (!options.secureEndpoint) return socket;
    return connectTls({ ...options, socket, servername: options.servername ?? (isIP(host) ? undefined : host) });
  }
}
