import { X509Certificate } from "node:crypto";
import { promisify } from "node:util";
import { type handleUnaryCall, Server, ServerCredentials, status } from "@grpc/grpc-js";
import type { Provider } from "./contract.ts";
import { createCertificate } from "./create-certificate.ts";
import { createMethods, type Method } from "./create-methods.ts";
import { codecsOf } from "./messages.ts";

/** What a server needs of its process. */
export interface Serving {
  /** In PEM. No other client is let in. */
  readonly clientCertificate: string;
  /** Is aborted when the client asks for all work to stop. */
  readonly stop: AbortController;
  /** The client has no more use for the process. */
  onShutdown(): void;
}

const LARGEST_MESSAGE = 256 * 2 ** 20;

/** Serves a provider on loopback, with TLS in both directions. Gives the line that must be the first on stdout. */
export async function serve(load: () => Promise<Provider>, serving: Serving): Promise<string> {
  const server = new Server({ "grpc.max_receive_message_length": LARGEST_MESSAGE });
  for (const [name, method] of Object.entries(createMethods(load, serving.stop))) {
    register(server, `/tfplugin6.Provider/${name}`, method);
  }
  function shutDown(): object {
    setImmediate(serving.onShutdown);
    return {};
  }
  register(server, "/plugin.GRPCController/Shutdown", { takes: "Nothing", gives: "Nothing", answer: shutDown });

  const { certificate, key } = createCertificate();
  const own = { cert_chain: Buffer.from(new X509Certificate(certificate).toString()), private_key: Buffer.from(key) };
  const credentials = ServerCredentials.createSsl(Buffer.from(serving.clientCertificate), [own], true);
  const port = await promisify(server.bindAsync).call(server, "127.0.0.1:0", credentials);
  return `1|6|tcp|127.0.0.1:${port}|grpc|${certificate.toString("base64").replace(/=+$/, "")}`;
}

function register(server: Server, path: string, method: Method): void {
  const { serialize, deserialize } = codecsOf(method.takes, method.gives);
  const handle: handleUnaryCall<object, object> = async ({ request }, respond) => {
    try {
      respond(null, await method.answer(request as never));
    } catch (error) {
      respond({ code: status.INTERNAL, details: String(error) });
    }
  };
  server.register(path, handle, serialize, deserialize, "unary");
}
