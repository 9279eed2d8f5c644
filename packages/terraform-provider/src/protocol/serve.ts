import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { createSecureServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { answerCall } from "./answer-call.ts";
import type { Provider } from "./contract.ts";
import { createCertificate } from "./create-certificate.ts";
import { createMethods } from "./create-methods.ts";

/** What a server needs of its process. */
export interface Serving {
  /** In PEM. No other client is let in. */
  readonly clientCertificate: string;
  /** Is aborted when the client asks for all work to stop. */
  readonly stop: AbortController;
  /** The client has no more use for the process. */
  onShutdown(): void;
}

/** How much may be waiting to be sent. Node's default is 10. */
const SESSION_MEGABYTES = 256;

/** Serves a provider on loopback, with TLS in both directions. Gives the line that must be the first on stdout. */
export async function serve(load: () => Promise<Provider>, serving: Serving): Promise<string> {
  const named = Object.entries(createMethods(load, serving.stop));
  const methods = new Map(named.map(([name, method]) => [`/tfplugin6.Provider/${name}`, method]));
  function shutDown(): object {
    setImmediate(serving.onShutdown);
    return {};
  }
  methods.set("/plugin.GRPCController/Shutdown", { takes: "Nothing", gives: "Nothing", answer: shutDown });

  const { certificate, key } = createCertificate();
  const server = createSecureServer({
    key,
    cert: new X509Certificate(certificate).toString(),
    ca: serving.clientCertificate,
    requestCert: true,
    rejectUnauthorized: true,
    maxSessionMemory: SESSION_MEGABYTES,
  });
  server.on("stream", (stream, headers) => answerCall(stream, methods.get(String(headers[":path"]))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return `1|6|tcp|127.0.0.1:${port}|grpc|${certificate.toString("base64").replace(/=+$/, "")}`;
}
