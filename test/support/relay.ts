import { createServer } from "node:http";
import { Agent, request } from "node:https";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { listen } from "./connection-fixtures.ts";
import { writeContexts } from "./contexts.ts";
import { folderWith } from "./run-kready.ts";

/** A way to a control plane, on loopback, that can be made to refuse, and whose answers can come from another clock. */
export async function relayTo(plane, { clockOffset = 0 } = {}) {
  const agent = new Agent({ ca: plane.authority.cert });
  const open = new Set();
  let refusal = 0;
  onTestFinished(() => agent.destroy());
  const server = createServer((incoming, response) => {
    if (refusal) return response.writeHead(refusal).end(JSON.stringify({ kind: "Status", code: refusal }));
    const headers = { accept: incoming.headers.accept, authorization: `Bearer ${plane.token}` };
    const upstream = request(plane.server + incoming.url, { agent, headers }, (answer) => {
      const date = new Date(Date.now() + clockOffset).toUTCString();
      response.writeHead(answer.statusCode, { "content-type": answer.headers["content-type"], date }).flushHeaders();
      answer.on("error", () => response.destroy()).on("data", ({ length }) => (relay.bytes += length));
      answer.pipe(response);
    });
    open.add(response);
    upstream.on("error", () => response.destroy()).end();
    response.on("close", () => open.delete(response) && upstream.destroy());
  });
  const { port } = await listen(server);
  const relay = {
    kubeconfig: writeContexts(join(folderWith(), "config"), { relay: { server: `http://127.0.0.1:${port}` } }),
    /** How many bytes the server has sent. */
    bytes: 0,
    /** Ends every watch cleanly, and answers each request with this status from now on, or with none as it should. */
    refuse(status) {
      refusal = status;
      if (status) for (const response of open) response.end().socket?.end();
    },
  };
  return relay;
}
