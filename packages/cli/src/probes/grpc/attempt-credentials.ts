import { once } from "node:events";
import { isIP, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type ConnectionOptions, checkServerIdentity, connect } from "node:tls";
import { CallCredentials, ChannelCredentials, type experimental } from "@grpc/grpc-js";
import type { TlsSettings } from "../prepare-tls.ts";

/** Node's options for a gRPC connection to `host`, whatever address or proxy it is reached by. */
export function grpcTlsOptions(host: string, tls: TlsSettings): ConnectionOptions {
  const name = tls.servername ?? host;
  return {
    ...tls,
    ALPNProtocols: ["h2"],
    // TLS forbids an IP address as the server name.
    servername: isIP(name) ? undefined : name,
    checkServerIdentity: (_sent, certificate) => checkServerIdentity(name, certificate),
  };
}

/**
 * Credentials whose sockets are destroyed when `signal` aborts. The library itself only closes gracefully, which
 * never finishes with a server that has frozen. Without `tls`, the connection is plain.
 */
export class AttemptCredentials extends ChannelCredentials {
  readonly #tls: ConnectionOptions | undefined;
  readonly #tunnel: (() => Promise<Duplex>) | undefined;
  readonly #signal: AbortSignal;

  /** What `tunnel` opens takes the place of the library's own socket, as the library knows only `http://` proxies. */
  constructor(options: { tls?: ConnectionOptions; tunnel?: () => Promise<Duplex>; signal: AbortSignal }) {
    super();
    this.#tls = options.tls;
    this.#tunnel = options.tunnel;
    this.#signal = options.signal;
  }

  override _isSecure(): boolean {
    return this.#tls !== undefined;
  }

  override _equals(other: ChannelCredentials): boolean {
    return other === this;
  }

  override _createSecureConnector(): experimental.SecureConnector {
    return {
      connect: async (socket) => ({ socket: await this.#adopt(socket), secure: this._isSecure() }),
      // This comes before each connection, and so stops the one retry that a closed channel still makes.
      waitForReady: async () => this.#signal.throwIfAborted(),
      getCallCredentials: () => CallCredentials.createEmpty(),
      destroy() {},
    };
  }

  async #adopt(dialled: Socket): Promise<Socket> {
    const signal = this.#signal;
    if (this.#tunnel) dialled.destroy();
    const plain = ((await this.#tunnel?.()) as Socket | undefined) ?? dialled;
    signal.throwIfAborted();
    const socket = this.#tls ? connect({ ...this.#tls, socket: plain }) : plain;
    signal.addEventListener("abort", () => socket.destroy());
    // The library learns of an error between the handshake and its own listeners from the socket's closing.
    socket.on("error", () => {});
    if (this.#tls) await once(socket, "secureConnect", { signal });
    return socket;
  }
}
