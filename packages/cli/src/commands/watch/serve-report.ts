import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Report } from "@kready/engine";
import { UsageError } from "../../model/usage-error.ts";
import { toJsonLine } from "../../output/json.ts";
import { METRICS_TYPE, toMetrics } from "../../output/metrics.ts";
import { describeError } from "../../system/describe-error.ts";

/** A server that is listening. */
export interface ReportServer {
  readonly url: string;
  close(): void;
}

interface Answer {
  readonly status?: number;
  readonly type?: string;
  readonly body: string;
}

const PAGES = new Map<string, (report: Report) => Promise<Answer>>([
  ["/metrics", async (report) => ({ type: METRICS_TYPE, body: await toMetrics(report) })],
  ["/report", async (report) => ({ type: "application/json", body: toJsonLine(report) })],
]);

/** Serves the report as it stands at each request. Throws a UsageError for an address that cannot be listened on. */
export async function serveReport(address: string, report: () => Report | undefined): Promise<ReportServer> {
  const { host, port } = parseListen(address);
  const server = createServer(async (request, response) => {
    const failed = (): Answer => ({ status: 500, body: "kready itself went wrong\n" });
    const { status = 200, type = "text/plain", body } = await answer(request, report).catch(failed);
    response
      .writeHead(status, { "content-type": type, "x-content-type-options": "nosniff", allow: "GET, HEAD" })
      .end(body);
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new UsageError(`--listen: cannot listen on ${address}: ${describeError(error)}`);
  });
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(request: IncomingMessage, peek: () => Report | undefined): Promise<Answer> {
  const [path = ""] = (request.url ?? "").split("?");
  if (request.method !== "GET" && request.method !== "HEAD") return { status: 405, body: "Only GET is served\n" };
  // It says that the process answers, and not that a cluster does: a restart would mend no outage.
  if (path === "/healthz") return { body: "ok\n" };
  const page = PAGES.get(path);
  if (!page) return { status: 404, body: "There are /metrics, /report and /healthz\n" };
  const report = peek();
  return report ? page(report) : { status: 503, body: "The watch is starting\n" };
}

/** With no host it is loopback, even after a colon: every interface is only for those who name it. */
function parseListen(address: string): { host: string; port: number } {
  const [, bracketed, plain, port] = /^(?:(?:\[([^\]]+)\]|([^:/]*)):)?(\d{1,5})$/.exec(address) ?? [];
  if (port === undefined || Number(port) > 65_535) {
    throw new UsageError(`--listen takes PORT or HOST:PORT, such as 9464 or 0.0.0.0:9464, not "${address}"`);
  }
  return { host: bracketed || plain || "127.0.0.1", port: Number(port) };
}
