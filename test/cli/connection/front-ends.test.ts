import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:https";
import { connect } from "node:net";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startStandIn } from "../../support/api-stand-in.ts";
import { askOnce, contextWith } from "../../support/ask-once.ts";
import { createAuthority } from "../../support/certificates.ts";
import { listen, scratch } from "../../support/connection-fixtures.ts";
import {
  eventually,
  feedOf,
  getFrom,
  lossesOf,
  observe,
  openForTest,
  outline,
  serveOnce,
  surroundingsOf,
  typeOf,
} from "../../support/observe-cluster.ts";
import { hasPrograms } from "../../support/programs.ts";

/** A TLS server that answers with who the client says it is, or as the query's `status` and `to` ask. */
async function startServer(authority = createAuthority(scratch().dir)) {
  const options = { ...authority.server(), requestCert: true, rejectUnauthorized: false };
  const server = createServer(options, ({ url, headers, socket }, response) => {
    const query = new URL(url, "https://any").searchParams;
    const user = headers["impersonate-user"] && Buffer.from(headers["impersonate-user"], "latin1").toString();
    const seen = { token: headers.authorization, user, certificate: socket.getPeerCertificate().subject?.CN };
    response
      .writeHead(Number(query.get("status") ?? 200), { location: query.get("to") ?? url })
      .end(JSON.stringify(seen));
  });
  return { authority, server: `https://127.0.0.1:${(await listen(server)).port}` };
}

describe.skipIf(!hasPrograms("openssl"))("a server without a given authority", () => {
  it.each([
    ["SSL_CERT_FILE", (file) => file],
    ["SSL_CERT_DIR", dirname],
    ["NODE_EXTRA_CA_CERTS", (file) => file],
  ])("is trusted through %s, as a cluster and as a URL", async (variable, placeOf) => {
    const { authority, server } = await startServer();
    const env = { [variable]: placeOf(authority.certFile) };
    expect((await getFrom(openForTest({ standalone: true, server }, surroundingsOf(env)))).status).toBe(200);
    expect(await askOnce({ type: "http", url: server }, contextWith(env))).toMatchObject({ ok: true });
  });

  it("is not trusted otherwise, nor by the machine's authorities once another is given", async () => {
    const { authority, server } = await startServer();
    await expect(getFrom(openForTest({ standalone: true, server }))).rejects.toThrow("not trusted");
    const pinned = { standalone: true, server, certificateAuthority: createAuthority(scratch().dir).certFile };
    const surroundings = surroundingsOf({ SSL_CERT_FILE: authority.certFile });
    await expect(getFrom(openForTest(pinned, surroundings))).rejects.toThrow("not trusted");
  });
});

describe.skipIf(!hasPrograms("openssl"))("a redirect", () => {
  async function start() {
    const { authority, server } = await startServer();
    const { certFile: clientCertificate, keyFile: clientKey } = authority.client("me");
    const login = { token: "private-token", as: "Žofie 李", clientCertificate, clientKey };
    const cluster = openForTest({ standalone: true, server, certificateAuthority: authority.certFile, ...login });
    const follow = (to, status = 307) => getFrom(cluster, `/?${new URLSearchParams({ status, ...(to && { to }) })}`);
    return { follow, other: (await startServer(authority)).server };
  }

  it.each([301, 302, 307, 308])(
    "(%i) within the server keeps the credentials, and a name outside Latin-1",
    async (status) => {
      const { body } = await (await start()).follow("/moved", status);
      expect(JSON.parse(body)).toEqual({ token: "Bearer private-token", user: "Žofie 李", certificate: "me" });
    },
  );

  it("to another server takes none of them along, and says so if they are wanted", async () => {
    const { follow, other } = await start();
    expect(await follow(other)).toEqual({ status: 200, body: "{}" });
    await expect(follow(`${other}/?status=401`)).rejects.toThrow("credentials go to no other host");
  });

  it("is not followed out of TLS, or for ever", async () => {
    const { follow, other } = await start();
    await expect(follow(other.replace("https", "http"))).rejects.toThrow("not an https:// URL");
    await expect(follow(undefined)).rejects.toThrow("more than the limit of 10 times");
  });
});

it.skipIf(process.platform !== "linux")("an address of several is given more than 250 ms", async () => {
  // While its queue is full, the kernel drops a connection's first packet, which is sent again after a second.
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const script = `const { parentPort, workerData } = require("node:worker_threads");
    const server = require("node:http").createServer((_, response) => response.end());
    server.listen({ host: "127.0.0.1", port: 0, backlog: 1 }, () => {
      parentPort.postMessage(server.address().port);
      Atomics.wait(workerData, 0, 0);
      Atomics.wait(workerData, 0, 1, 400);
    });`;
  const worker = new Worker(script, { eval: true, workerData: gate });
  const [port] = await once(worker, "message");
  const queued = [connect(port, "127.0.0.1"), connect(port, "127.0.0.1")];
  await Promise.all(
    queued.map((socket) =>
      once(
        socket.on("error", () => {}),
        "connect",
      ),
    ),
  );
  const lookup = vi.spyOn(dns, "lookup").mockImplementation((_name, _options, answer) => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    setImmediate(
      answer,
      null,
      ["127.0.0.1", "127.0.0.2"].map((address) => ({ address, family: 4 })),
    );
  });
  onTestFinished(async () => {
    lookup.mockRestore();
    await worker.terminate();
  });
  expect((await getFrom(openForTest({ standalone: true, server: `http://localhost:${port}` }))).status).toBe(200);
});

describe("a type that discovery lacks", () => {
  const ask = async (type, status, readyz) => {
    const { cluster } = await startStandIn({}, ({ url, reply, response }) => {
      if (url.pathname === "/readyz") response.writeHead(status).end(readyz);
      else reply({ kind: "APIGroupDiscoveryList", items: [] });
    });
    return serveOnce(cluster, typeOf(type));
  };

  it.each(["widgets", "*"])("is not taken for missing while the server is starting (%s)", async (type) => {
    const events = await ask(type, 500, "[+]ping ok\n[-]poststarthook/crd-informer-synced failed: reason withheld\n");
    expect(outline(events)).toEqual(["lost unreachable"]);
    expect(lossesOf(events)[0]).toContain("the API server is starting");
  });

  it.each([
    [200, "ok"],
    [403, "{}"],
    [500, "[-]kms-providers failed: reason withheld\n"],
  ])("is missing when /readyz answers %i %j", async (status, body) => {
    expect(outline(await ask("widgets", status, body))).toEqual(["lost missing"]);
  });
});

describe("related objects are not called forbidden", () => {
  it("for a credential that is refused", async () => {
    const { cluster } = await startStandIn({}, ({ reply }) => reply({}, 401));
    expect(outline(await serveOnce(cluster, feedOf({ related: true })))).toEqual(["lost unreachable"]);
  });

  it("while a restarted server refuses everything, but only once it has its roles", async () => {
    const statuses = { list: 502, other: 502 };
    const { cluster } = await startStandIn({}, ({ url, reply }) =>
      reply({}, url.pathname.endsWith("/configmaps") ? statuses.list : statuses.other),
    );
    const seen = observe(cluster, feedOf({ related: true }));
    await seen.endsWith("lost unreachable");
    Object.assign(statuses, { list: 403, other: 403 });
    await eventually(() => expect(lossesOf(seen.events).at(-1)).toContain("may not have loaded its roles"));
    statuses.other = 200;
    await seen.endsWith("lost forbidden");
    expect(outline(seen.events)).toEqual(["lost unreachable", "lost unreachable", "lost forbidden"]);
  });
});
