import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MAX_EVENT_BYTES, MAX_RESPONSE_BYTES } from "../../../packages/cli/src/cluster/limits.ts";
import type { ClusterOptions } from "../../../packages/cli/src/cluster/open-cluster.ts";
import { type Exchange, item, startStandIn } from "../../support/api-stand-in.ts";
import {
  eventually,
  feedOf,
  getFrom,
  lossesOf,
  objectsOf,
  observe,
  outline,
  serveOnce,
  typeOf,
} from "../../support/observe-cluster.ts";

const QUICK = { pace: { poll: 50, backstop: 100 } };

/** A feed of the object `a`, whose watch has just been asked for. */
async function watching(options?: ClusterOptions) {
  const server = await startStandIn(options);
  const seen = observe(server.cluster, feedOf());
  (await server.next("list")).list(item("a"));
  return { ...server, seen, watch: await server.next("watch") };
}

describe("a watch", () => {
  it("is not awaited before the feed is listed", async () => {
    const { seen, watch } = await watching();
    expect(outline(seen.events)).toEqual(["listing", "objects a", "listed"]);
    expect(Object.fromEntries(watch.url.searchParams)).toMatchObject({
      resourceVersion: "10",
      allowWatchBookmarks: "true",
    });
  });

  it("resumes from its last bookmark after a clean end", async () => {
    const { seen, watch, next } = await watching();
    watch.event("MODIFIED", item("a", "11"));
    watch.event("BOOKMARK", { metadata: { resourceVersion: "42" } });
    watch.response.end();
    expect((await next("watch")).url.searchParams.get("resourceVersion")).toBe("42");
    expect(outline(seen.events)).toEqual(["listing", "objects a", "listed", "objects a"]);
  });

  it("stops being current when its resumption goes unanswered", async () => {
    const { seen, watch, next } = await watching({ pace: { poll: 300, backstop: 600_000 } });
    watch.response.end();
    await next("watch");
    await next("list");
    expect(outline(seen.events).slice(-2)).toEqual(["listed", "listing"]);
  });

  it("joins an event that arrives byte by byte", async () => {
    const { seen, watch } = await watching();
    for (const byte of Buffer.from(`${JSON.stringify({ type: "ADDED", object: item("größe") })}\n`)) {
      await new Promise((resolve) => watch.response.write(Buffer.of(byte), resolve));
    }
    await seen.endsWith("listed", "objects größe");
  });

  it.each<[string, (watch: Exchange) => void]>([
    ["an event", (watch) => watch.event("ERROR", { code: 410 })],
    ["a status", (watch) => watch.reply({}, 410)],
  ])("stops being current at a 410 as %s, and lists again", async (_name, expire) => {
    const { seen, watch, next } = await watching();
    expire(watch);
    const relist = await next("list");
    expect(outline(seen.events).at(-1)).toBe("listing");
    relist.list(item("b"));
    await seen.endsWith("listed", "listing", "objects b", "listed");
  });

  it.each<[string, (watch: Exchange) => void]>([
    ["connection reset", ({ response }) => response.write("{", () => response.destroy())],
    ["middle of an event", ({ response }) => response.end('{"type":"ADDED","object":{"metadata":{"name":"half"}}')],
    ["not that of a Kubernetes API server", ({ response }) => response.write("<html>\n")],
    ["answered 500: etcd is sad", (watch) => watch.event("ERROR", { code: 500, message: "etcd is sad" })],
    ["answered 503", (watch) => watch.reply({}, 503)],
    ["did not accept the credentials", (watch) => watch.reply({}, 401)],
    ["larger than the limit of 32 MiB", ({ response }) => response.write(Buffer.alloc(MAX_EVENT_BYTES + 1, "x"))],
  ])("is lost with '%s', and starts from a fresh list", async (words, breakIt) => {
    const { seen, watch, next } = await watching();
    breakIt(watch);
    (await next("list")).list(item("b"));
    await seen.endsWith("listing", "objects b", "listed");
    expect(lossesOf(seen.events)).toEqual([expect.stringContaining(words)]);
    expect(objectsOf(seen.events)).toHaveLength(2);
  });

  it("is checked against a list of metadata when silent, and replaced only if it missed something", async () => {
    const { seen, watch, next } = await watching(QUICK);
    const check = await next("list");
    expect(check.request.headers.accept).toContain("PartialObjectMetadataList");
    check.list(item("a"));
    const second = await next("list");
    expect(outline(seen.events)).toEqual(["listing", "objects a", "listed"]);
    second.list(item("a", "2"));
    (await next("list")).list(item("a", "2"));
    await seen.endsWith("listed", "listing", "objects a", "listed");
    await next("watch");
    await eventually(() => expect(watch.request.socket.destroyed).toBe(true));
  });

  it("is checked less often for a large feed", async () => {
    const { cluster, next } = await startStandIn(QUICK);
    observe(cluster, feedOf());
    (await next("list")).list(...Array.from({ length: 5000 }, (_, index) => item(`c${index}`)));
    const listed = performance.now();
    await next("watch");
    await next("list");
    expect(performance.now() - listed).toBeGreaterThan(9 * QUICK.pace.backstop);
  });

  it.each<[string, (watch: Exchange) => void]>([
    ["ends", ({ response }) => response.end()],
    ["expires", (watch) => watch.reply({}, 410)],
  ])("that always %s at once is no tight loop, and changes are still seen", async (_name, end) => {
    let lists = 0;
    const { cluster } = await startStandIn({ pace: { poll: 200, backstop: 60_000 } }, (exchange) => {
      if (exchange.url.searchParams.has("watch")) end(exchange);
      else exchange.list(item(++lists < 6 ? "a" : "b"));
    });
    const started = performance.now();
    const seen = observe(cluster, feedOf());
    await eventually(() => expect(outline(seen.events)).toContain("objects b"));
    expect(performance.now() - started).toBeGreaterThan(400);
  });
});

describe("a list", () => {
  const firstPage = { metadata: { resourceVersion: "5", continue: "more" }, items: [item("a")] };

  it("waits through early refusals, and reports each change of cause once", async () => {
    // The first 403 is asked about again, since the server may have finished starting just after it.
    const statuses = [401, 403, 403, 403, 500, 500, 404, 200];
    const served = [{ name: "configmaps", kind: "ConfigMap", namespaced: true, verbs: ["list"] }];
    const { cluster } = await startStandIn({}, ({ url, reply, list }) => {
      const documents = { "/api": { versions: ["v1"] }, "/apis": { groups: [] }, "/api/v1": { resources: served } };
      if (!url.pathname.endsWith("/configmaps")) return reply(documents[url.pathname] ?? {});
      if (url.searchParams.has("watch")) return;
      const status = statuses.shift();
      return status === 200 ? list() : reply({}, status);
    });
    const seen = observe(cluster, feedOf());
    await seen.endsWith("listed");
    // A 404 of a kind that discovery still lists is no loss.
    expect(outline(seen.events)).toEqual(["lost forbidden", "lost forbidden", "lost unreachable", "listing", "listed"]);
  });

  it("starts over when its continue token has expired", async () => {
    const { cluster, next } = await startStandIn();
    const events = serveOnce(cluster, feedOf());
    (await next("list")).reply(firstPage);
    const second = await next("list");
    expect(second.url.searchParams.get("continue")).toBe("more");
    second.reply({}, 410);
    (await next("list")).list(item("b"));
    expect(outline(await events)).toEqual(["listing", "objects a", "listing", "objects b", "listed"]);
  });

  it("is never complete when a later page fails", async () => {
    const { cluster, next } = await startStandIn();
    const events = serveOnce(cluster, feedOf());
    (await next("list")).reply(firstPage);
    (await next("list")).reply({}, 500);
    expect(outline(await events)).toEqual(["listing", "objects a", "lost unreachable"]);
  });

  it.each([true, false])("honours Retry-After (once: %s)", async (once) => {
    const { cluster, next } = await startStandIn();
    const events = once ? serveOnce(cluster, feedOf()) : observe(cluster, feedOf()).events;
    (await next("list")).reply({}, 429, { "Retry-After": "2" });
    const throttled = performance.now();
    (await next("list")).list();
    expect(performance.now() - throttled).toBeGreaterThan(1950);
    const expected = [...(once ? [] : ["lost unreachable"]), "listing", "listed"];
    await eventually(async () => expect(outline(await events)).toEqual(expected));
  });

  it("sits out a 503 with Retry-After when there is no second attempt", async () => {
    const { cluster, next } = await startStandIn();
    const events = serveOnce(cluster, feedOf());
    (await next("list")).reply({}, 503, { "Retry-After": "0" });
    (await next("list")).list();
    expect(outline(await events)).toEqual(["listing", "listed"]);
  });

  it("that the server finds malformed is bad usage, unless it is of related objects", async () => {
    const { cluster } = await startStandIn({}, (list) => list.reply({ message: "bad selector" }, 400));
    await expect(serveOnce(cluster, feedOf())).rejects.toMatchObject({ name: "UsageError" });
    expect(outline(await serveOnce(cluster, feedOf({ related: true })))).toEqual(["lost forbidden"]);
  });

  function drip({ response }: Exchange): void {
    const timer = setInterval(() => response.write(" "), 50);
    response.on("close", () => clearInterval(timer));
  }
  const gzip = { "Content-Encoding": "gzip" };
  it.each<[string, (list: Exchange) => void]>([
    ["no answer from", () => undefined],
    ["no answer from", ({ response }) => response.write('{"items":[')],
    ["no answer from", ({ response }) => response.writeHead(200, gzip).write(gzipSync("{}").subarray(0, 12))],
    ["but for its first", drip],
    ["connection reset", ({ response }) => response.write('{"items":[', () => response.destroy())],
    ["cannot reach", ({ response }) => response.writeHead(200, gzip).end("not gzip")],
    ["not that of a Kubernetes API server", ({ response }) => response.end("<html>Please log in</html>")],
    ["not that of a Kubernetes API server", (list) => list.reply({ ok: true })],
    ["answered 400", ({ response }) => response.writeHead(400).end("Client sent an HTTP request to an HTTPS server.")],
  ])("is lost with '%s' (case %#)", async (words, answer) => {
    const { cluster } = await startStandIn({ requestTimeout: 1000 }, answer);
    expect(await serveOnce(cluster, feedOf())).toMatchObject([
      { type: "lost", cause: "unreachable", message: expect.stringContaining(words) },
    ]);
  });

  it("is refused past the size limit, however well it compresses", async () => {
    const mebibyte = gzipSync(Buffer.alloc(2 ** 20, " "));
    const body = Buffer.concat(Array.from({ length: MAX_RESPONSE_BYTES / 2 ** 20 + 1 }, () => mebibyte));
    const { cluster } = await startStandIn({}, ({ response }) => response.writeHead(200, gzip).end(body));
    expect(lossesOf(await serveOnce(cluster, feedOf()))).toEqual(["a response is larger than the limit of 256 MiB"]);
  });
});

describe("a connection", () => {
  it("is reused, and replaced in silence if it was closed while idle", async () => {
    const ports: unknown[] = [];
    const { cluster } = await startStandIn({}, ({ request, reply }) => {
      if (ports.push(request.socket.remotePort) === 3) request.socket.destroy();
      else reply({});
    });
    for (let count = 0; count < 3; count++) expect((await getFrom(cluster)).status).toBe(200);
    expect(ports.map((port) => port === ports[0])).toEqual([true, true, true, false]);
  });

  it("carries no credentials over plain http", async () => {
    const { cluster } = await startStandIn({ token: "private" }, ({ request, reply }) => reply(request.headers));
    expect(JSON.parse((await getFrom(cluster)).body)).not.toHaveProperty("authorization");
  });

  it("leaves nothing behind on close, with requests stalled and queued", async () => {
    const { cluster, seen, sockets, unanswered } = await watching();
    const stalled = Promise.allSettled(Array.from({ length: 30 }, () => getFrom(cluster)));
    await eventually(() => expect(unanswered).toHaveLength(16));
    cluster.close();
    await seen.done;
    expect((await stalled).filter(({ status }) => status === "rejected")).toHaveLength(30);
    await eventually(() => expect(sockets.size).toBe(0));
    expect(outline(seen.events).at(-1)).toBe("listed");
  });
});

describe("discovery that is not aggregated", () => {
  const resource = (name: string, kind: string) => ({ name, kind, namespaced: true, verbs: ["list"] });
  const documents: Record<string, object> = {
    "/readyz": {},
    "/api": { kind: "APIVersions", versions: ["v1"] },
    "/api/v1": { resources: [{ ...resource("pods", "Pod"), shortNames: ["po"] }, resource("pods/status", "Pod")] },
    "/apis": {
      groups: [
        { name: "batch", versions: [{ version: "v2" }, { version: "v1" }], preferredVersion: { version: "v1" } },
        { name: "down.example.com", versions: [{ version: "v1" }] },
      ],
    },
    "/apis/batch/v1": { resources: [resource("jobs", "Job")] },
    "/apis/batch/v2": { resources: [resource("jobs", "Job")] },
  };

  it.each([
    ["po", { resources: [{ plural: "pods", kindInfo: { statusSubresource: true } }] }],
    ["job", { resources: [{ group: "batch", version: "v1", kindInfo: { statusSubresource: false } }] }],
    ["things.down.example.com", { cause: "unreachable" }],
    ["things", { cause: "unreachable", message: expect.stringContaining("down.example.com/v1 did not answer") }],
  ])("answers for %s", async (name, expected) => {
    const { cluster } = await startStandIn({}, ({ url, reply }) =>
      reply(documents[url.pathname] ?? {}, url.pathname in documents ? 200 : 503),
    );
    expect(await serveOnce(cluster, typeOf(name))).toMatchObject([expected]);
  });
});
