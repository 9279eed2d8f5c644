import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Report } from "@kready/engine";
import { UsageError } from "../../model/usage-error.ts";
import { toJsonLine } from "../../output/json.ts";
import { METRICS_TYPE, toMetrics } from "../../output/metrics.ts";
import { describeError } from "../../system/describe-error.ts";
import { Readers } from "./readers.ts";
import { shareRenderings } from "./share-renderings.ts";

/** A server that is listening. */
export interface ReportServer {
  readonly url: string;
  close(): void;
}

interface Answer {
  readonly status?: number;
  readonly type?: string;
  readonly body: string | Buffer;
}

const PAGES = new Map<string, (report: Report) => Promise<Answer>>([
  ["/metrics", async (report) => ({ type: METRICS_TYPE, body: Buffer.from(await toMetrics(report)) })],
  ["/report", async (report) => ({ type: "application/json", body: Buffer.from(toJsonLine(report)) })],
]);

const LOOPBACK = /^(localhost\.?|(::ffff:)?127(\.\d{1,3}){3}|::1)$/;

const FOREIGN: Answer = {
  status: 403,
  body: "On loopback, the Host must be localhost or a loopback address. To serve others, give --listen a HOST:PORT that they reach.\n",
};

/** Serves the report as it stands after each request. Throws a UsageError for an address that cannot be listened on. */
export async function serveReport(address: string, report: () => Report | undefined): Promise<ReportServer> {
  const { host, port } = parseListen(address);
  const server = createServer();
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new UsageError(`--listen: cannot listen on ${address}: ${describeError(error)}`);
  });
  const bound = server.address() as AddressInfo;
  const [readers, share] = [new Readers(), shareRenderings<Answer>()];

  async function answer({ url = "", method, headers }: IncomingMessage): Promise<Answer> {
    if (LOOPBACK.test(bound.address) && isForeign(headers.host, host)) return FOREIGN;
    if (method !== "GET" && method !== "HEAD") return { status: 405, body: "Only GET is served\n" };
    const [path = ""] = url.split("?");
    // It says that the process answers, and not that a cluster does: a restart would mend no outage.
    if (path === "/healthz") return { body: "ok\n" };
    const page = PAGES.get(path);
    if (!page) return { status: 404, body: "There are /metrics, /report and /healthz\n" };
    return share(path, async () => {
      const current = report();
      return current ? page(current) : { status: 503, body: "The watch is starting\n" };
    });
  }

  server.on("connection", (socket) => readers.connect(socket));
  server.on("request", async (request, response) => {
    if (!readers.admit(response)) return;
    const failed = (): Answer => ({ status: 500, body: "kready itself went wrong\n" });
    const { status = 200, type = "text/plain", body } = await answer(request).catch(failed);
    response.writeHead(status, {
      "content-type": type,
      "content-length": Buffer.byteLength(body),
      "x-content-type-options": "nosniff",
      allow: "GET, HEAD",
    });
    readers.send(response, body);
  });
  return {
    url: `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A web page can point a name of its own at loopback, but its requests then carry that name. Browsers always send one. */
function isForeign(header: string | undefined, listened: string): boolean {
  if (header === undefined) return false;
  const [, bracketed, plain] = /^(?:\[([^\]]+)\]|([^:]+))(?::\d*)?$/.exec(header.toLowerCase()) ?? [];
  const name = bracketed ?? plain ?? "";
  return !LOOPBACK.test(name) && name !== listened.toLowerCase();
}

/** With no host it is loopback, even after a colon: every interface is only for those who name it. */
function parseListen(address: string): { host: string; port: number } {
  const [, bracketed, plain, port] = /^(?:(?:\[([^\]]+)\]|([^:/]*)):)?(\d{1,5})$/.exec(address) ?? [];
  if (port === undefined || Number(port) > 65_535) {
    throw new UsageError(`--listen takes PORT or HOST:PORT, such as 9464 or 0.0.0.0:9464, not "${address}"`);
  }
  return { host: bracketed || plain || "127.0.0.1", port: Number(port) };
}
