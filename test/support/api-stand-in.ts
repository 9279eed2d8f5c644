import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { ClusterOptions } from "../../packages/cli/src/cluster/open-cluster.ts";
import { listen } from "./connection-fixtures.ts";
import { eventually, openForTest } from "./observe-cluster.ts";

/** A request that the test has yet to answer. */
export interface Exchange {
  readonly url: URL;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** Answers with JSON. */
  reply(body: unknown, status?: number, headers?: Record<string, string>): void;
  /** Answers with a complete list of these objects, at version 10. */
  list(...items: object[]): void;
  /** Sends one event of a watch. */
  event(type: string, object: object): void;
}

/** An object as a list or watch carries it. */
export function item(name: string, resourceVersion = "1") {
  return { metadata: { namespace: "default", name, resourceVersion } };
}

/** A server for the faults that a real one cannot be made to show. The test answers each request by hand. */
export async function startStandIn(options: ClusterOptions = {}, answer?: (exchange: Exchange) => void) {
  const unanswered: Exchange[] = [];
  const server = createServer((request, response) => {
    const reply: Exchange["reply"] = (body, status = 200, headers = {}) =>
      response.writeHead(status, headers).end(JSON.stringify(body));
    const exchange: Exchange = {
      ...{ request, response, reply },
      url: new URL(request.url ?? "", "http://stand-in"),
      list: (...items) => reply({ metadata: { resourceVersion: "10" }, items }),
      event: (type, object) => response.write(`${JSON.stringify({ type, object })}\n`),
    };
    if (answer) answer(exchange);
    else unanswered.push(exchange);
  });
  const { port, sockets } = await listen(server);
  return {
    sockets,
    unanswered,
    cluster: openForTest({ standalone: true, server: `http://127.0.0.1:${port}`, ...options }),
    /** The next request, which must be of this verb. */
    async next(verb: "list" | "watch"): Promise<Exchange> {
      const exchange = await eventually(() => unanswered.shift() ?? Promise.reject(new Error(`no ${verb} came`)));
      if (exchange.url.searchParams.has("watch") !== (verb === "watch"))
        throw new Error(`not a ${verb}: ${exchange.url}`);
      return exchange;
    },
  };
}
