import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { createProber } from "../../../packages/cli/src/probes/create-prober.ts";
import { askOnce, contextWith, listen, NEVER } from "../../support/ask-once.ts";
import { createAuthority } from "../../support/certificates.ts";
import { hasPrograms } from "../../support/programs.ts";

async function serve(handler: RequestListener): Promise<string> {
  return `http://127.0.0.1:${(await listen(createServer(handler))).port}`;
}

describe("http", () => {
  it("sends the method and headers, and shows the answer", async () => {
    const url = await serve(({ method, headers }, response) => {
      response.writeHead(201, { "X-Tag": ["a", "b"] }).end(JSON.stringify({ method, key: headers["x-key"] }));
    });
    expect(await askOnce({ type: "http", url, method: "post", headers: { "X-Key": "k" } })).toMatchObject({
      ok: true,
      data: { response: { status: 201, headers: { "x-tag": "a, b" }, json: { method: "POST", key: "k" } } },
    });
  });

  it("encodes the query, and posts the body, which follows a 307 only within its origin", async () => {
    const seen: unknown[] = [];
    const hop: RequestListener = async (request, response) => {
      const { method, url = "", headers } = request;
      seen.push([method, url, headers["content-type"], await text(request)]);
      const location = url.startsWith("/?") ? "/same" : url === "/same" && `${other}/away`;
      response.writeHead(location ? 307 : 200, location ? { location } : {}).end();
    };
    const [first, other]: string[] = [await serve(hop), await serve(hop)];
    const body = '{"é":1}';
    await askOnce({ type: "http", url: `${first}/?a=b+c`, query: { q: ["5.+ &", "é"] }, body });
    await askOnce({ type: "http", url: `${first}/typed`, method: "PUT", headers: { "Content-Type": "a/b" }, body });
    expect(seen).toEqual([
      ["POST", "/?a=b+c&q=5.%2B%20%26&q=%C3%A9", "application/json", body],
      ["POST", "/same", "application/json", body],
      ["POST", "/away", undefined, ""],
      ["PUT", "/typed", "a/b", body],
    ]);
  });

  it("asks Prometheus with the check's headers, under the URL's own path, and takes no other server for it", async () => {
    const url = await serve(({ url, headers }, response) => {
      const answer = {
        status: "success",
        warnings: [`${url} ${headers.tenant}`],
        data: { resultType: "scalar", result: [0, "1"] },
      };
      response.end(url?.startsWith("/mimir") ? JSON.stringify(answer) : "<html>");
    });
    const ask = (path: string) =>
      askOnce({ type: "prometheus", url: url + path, query: "a+b", headers: { tenant: "t" } });
    for (const path of ["/mimir?x=1", "/mimir/?x=1", "/mimir/api/v1/query?x=1"]) {
      expect((await ask(path)).message).toBe(
        "The query gave 1; Prometheus warns: /mimir/api/v1/query?x=1&query=a%2Bb t",
      );
    }
    expect(await ask("")).toEqual({
      ok: false,
      message: expect.stringContaining("200 OK, but not as Prometheus does"),
    });
  });

  it("takes a 500 for an answer but not for health, and keeps secrets out of the message", async () => {
    const url = await serve((_request, response) => response.writeHead(500).end("down"));
    expect(await askOnce({ type: "http", url: `${url.replace("//", "//a:hunter2@")}/healthz?key=hunter2` })).toEqual({
      ok: false,
      message: `${url}/healthz answered 500 Internal Server Error`,
      data: { response: { status: 500, headers: expect.any(Object), body: "down" } },
    });
  });

  it("lets headers follow a redirect only within their origin, and never back to it", async () => {
    const seen: IncomingHttpHeaders[] = [];
    const hop: RequestListener = ({ url, headers }, response) => {
      seen.push(headers);
      const location = { "/": "/same", "/same": `${other}/away`, "/away": `${first}/back?key=hunter2` }[url ?? ""];
      response.writeHead(location ? 302 : 200, location ? { location } : {}).end();
    };
    const [first, other]: string[] = [await serve(hop), await serve(hop)];
    const result = await askOnce({ type: "http", url: `${first?.replace("//", "//a:b@")}`, headers: { key: "k" } });
    expect(result.message).toBe(`${first}/ (redirected to ${first}/back) answered 200 OK`);
    expect(seen.map(({ key, authorization }) => [key, authorization])).toEqual([
      ["k", "Basic YTpi"],
      ["k", "Basic YTpi"],
      [undefined, undefined],
      [undefined, undefined],
    ]);
  });

  it.each<[string, RequestListener]>([
    ["the limit of 10 times", (_request, response) => response.writeHead(307, { location: "/" }).end()],
    ["not an HTTP URL", (_request, response) => response.writeHead(302, { location: "file:///a" }).end()],
    ["connection reset", (_request, response) => response.write("a", () => response.destroy())],
    ["no answer within 2s", (_request, response) => response.write("a")],
    [
      "the limit of 10 MiB",
      (_request, response) => Readable.from(Array(9999).fill(Buffer.alloc(2 ** 20))).pipe(response),
    ],
  ])("has no answer to show for: %s", async (cause, handler) => {
    const result = await askOnce({ type: "http", url: await serve(handler), timeout: 2000 });
    expect(result).toEqual({ ok: false, message: expect.stringContaining(cause) });
  });

  it("goes through the environment's proxy, but not for loopback", async () => {
    const context = contextWith({ HTTP_PROXY: await serve(({ url }, response) => response.end(`proxied ${url}`)) });
    const bodyOf = async (url: string) => (await askOnce({ type: "http", url }, context)).data?.response;
    expect(await bodyOf("http://site.invalid/a")).toMatchObject({ body: "proxied http://site.invalid/a" });
    expect(await bodyOf(await serve((_request, response) => response.end("direct")))).toMatchObject({ body: "direct" });
  });
});

describe.skipIf(!hasPrograms("openssl"))("https", () => {
  const dir = mkdtempSync(join(tmpdir(), "kready-https-"));
  afterAll(() => rmSync(dir, { recursive: true }));

  async function secureServer(options: { hosts?: string[]; requestCert?: boolean; ip?: string } = {}) {
    const authority = createAuthority(dir);
    const settings = { ...authority.server(options.hosts), ca: authority.cert, requestCert: options.requestCert };
    const { port } = await listen(
      createHttpsServer(settings, (_request, response) => response.end()),
      options.ip,
    );
    return { authority, port, url: `https://${options.ip ? `[${options.ip}]` : "127.0.0.1"}:${port}` };
  }

  it("trusts only the given authority and name, whatever the environment says", async () => {
    vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { url, authority } = await secureServer({ hosts: ["site.invalid"] });
    const ca = authority.cert;
    const settings = [{ serverName: "site.invalid" }, { ca }, { ca, serverName: "site.invalid" }, { insecure: true }];
    const results = await Promise.all(settings.map((tls) => askOnce({ type: "http", url, tls })));
    expect(results.map(({ ok }) => ok)).toEqual([false, false, true, true]);
  });

  it("verifies an IPv6 address", async () => {
    const { url, authority } = await secureServer({ ip: "::1" });
    expect((await askOnce({ type: "http", url, tls: { ca: authority.cert } })).message).toContain("200");
  });

  it("waits for a client certificate's file to appear", async () => {
    const { url, authority } = await secureServer({ requestCert: true });
    const client = authority.client("kready");
    const tls = { ca: authority.certFile, cert: join(dir, "later.crt"), key: client.key };
    expect((await askOnce({ type: "http", url, tls: { ca: tls.ca } })).ok).toBe(false);
    const prober = await createProber({ type: "http", url, tls }, contextWith());
    expect(await prober.attempt(NEVER)).toEqual({ ok: false, message: `${url}/: tls.cert: no such file or folder` });
    copyFileSync(client.certFile, tls.cert);
    expect((await prober.attempt(NEVER)).ok).toBe(true);
  });

  it("keeps its TLS settings through a proxy's tunnel", async () => {
    const { port, authority } = await secureServer({ hosts: ["site.invalid"], requestCert: true });
    const tunnel = createServer().on("connect", (_request, socket) => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    const proxy = `http://127.0.0.1:${(await listen(tunnel)).port}`;
    const { cert, key } = authority.client("kready");
    const tls = { ca: authority.cert, cert, key };
    expect((await askOnce({ type: "http", url: "https://site.invalid", proxy, tls })).ok).toBe(true);
  });
});
