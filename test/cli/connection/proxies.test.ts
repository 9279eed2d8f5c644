import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { describe, expect, it } from "vitest";
import { createAuthority } from "../../support/certificates.ts";
import { kubeconfigOf, listen, scratch } from "../../support/connection-fixtures.ts";
import { getFrom, openForTest, surroundingsOf } from "../../support/observe-cluster.ts";
import { hasPrograms } from "../../support/programs.ts";

/** A TLS server for `cluster.test`, a name that only the proxies know. It repeats each request's credentials. */
async function startTarget(status = 200) {
  const authority = createAuthority(scratch().dir);
  const { cert, key } = authority.server(["cluster.test"]);
  const { port } = await listen(
    createHttpsServer({ cert, key }, ({ headers }, response) => response.writeHead(status).end(headers.authorization)),
  );
  return {
    authority,
    tunnel: (client: Socket) => pipeline(client, connect(port, "127.0.0.1"), client, () => undefined),
    open(proxy: string | undefined, env = {}, requestTimeout?: number) {
      const cluster = {
        server: "https://cluster.test",
        "certificate-authority": authority.certFile,
        "proxy-url": proxy,
      };
      const kubeconfigRaw = JSON.stringify(kubeconfigOf(cluster, { token: "private-token" }));
      return openForTest({ kubeconfigRaw, requestTimeout }, surroundingsOf(env));
    },
  };
}

async function startProxy(tunnel: (client: Socket) => void, status = 200, tls?: object) {
  const asked: unknown[] = [];
  const server = (tls ? createHttpsServer(tls) : createHttpServer()).on(
    "connect",
    ({ url, headers }, client: Socket) => {
      asked.push([url, headers["proxy-authorization"]]);
      client.write(`HTTP/1.1 ${status} Whatever\r\nContent-Length: 0\r\n\r\n`);
      if (status === 200) tunnel(client);
    },
  );
  return { asked, address: `127.0.0.1:${(await listen(server)).port}` };
}

describe.skipIf(!hasPrograms("openssl"))("a proxy", () => {
  it("comes from proxy-url before HTTPS_PROXY, and its tunnel is reused", async () => {
    const { open, tunnel } = await startTarget();
    const [ofFile, ofEnv] = [await startProxy(tunnel), await startProxy(tunnel)];
    const cluster = open(`http://me:pw@${ofFile.address}`, { HTTPS_PROXY: ofEnv.address, NO_PROXY: "*" });
    for (let count = 0; count < 3; count++) expect((await getFrom(cluster)).body).toBe("Bearer private-token");
    expect(ofFile.asked).toEqual([["cluster.test:443", `Basic ${btoa("me:pw")}`]]);
    expect(ofEnv.asked).toEqual([]);
    expect((await getFrom(open(undefined, { HTTPS_PROXY: ofEnv.address }))).status).toBe(200);
    expect(ofEnv.asked).toHaveLength(1);
  });

  it("that speaks TLS is trusted by the cluster's authority, by the machine's, or by insecure-skip-tls-verify", async () => {
    const { open, tunnel, authority } = await startTarget();
    const other = createAuthority(scratch().dir);
    const proxyOf = async (signer) => `https://${(await startProxy(tunnel, 200, signer.server())).address}`;
    expect((await getFrom(open(await proxyOf(authority)))).status).toBe(200);
    const foreign = await proxyOf(other);
    await expect(getFrom(open(foreign))).rejects.toThrow("not trusted");
    expect((await getFrom(open(foreign, { SSL_CERT_FILE: other.certFile }))).status).toBe(200);
    const cluster = { server: "https://cluster.test", "insecure-skip-tls-verify": true, "proxy-url": foreign };
    expect((await getFrom(openForTest({ kubeconfigRaw: JSON.stringify(kubeconfigOf(cluster)) }))).status).toBe(200);
  });

  it("may speak SOCKS5, and then resolves the name", async () => {
    const { open, tunnel } = await startTarget();
    let asked = "";
    const socks = createServer(async (client) => {
      await once(client, "data");
      client.write(Buffer.of(5, 0));
      asked = String(await once(client, "data"));
      client.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
      tunnel(client);
    });
    expect((await getFrom(open(`socks5://127.0.0.1:${(await listen(socks)).port}`))).status).toBe(200);
    expect(asked).toContain("cluster.test");
  });

  it.each([403, 404, 407])("that answers %i is not mistaken for the cluster", async (status) => {
    const { open, tunnel } = await startTarget();
    await expect(getFrom(open((await startProxy(tunnel, status)).address))).rejects.toMatchObject({
      cause: "unreachable",
      message: `cannot reach https://cluster.test through its proxy: the proxy answered ${status}`,
    });
  });

  it.each(["http", "socks5"])("that stalls is given up, and disconnected on close (%s)", async (scheme) => {
    const { open } = await startTarget();
    const { port, sockets } = await listen(createServer((client) => client.resume()));
    const cluster = open(`${scheme}://127.0.0.1:${port}`, {}, 1000);
    await expect(getFrom(cluster)).rejects.toThrow("no answer from https://cluster.test through its proxy");
    cluster.close();
    await expect.poll(() => sockets.size, { timeout: 3000 }).toBe(0);
  });

  it("whose error page repeats the token does not get it into a reply", async () => {
    const { open, tunnel } = await startTarget(502);
    const cluster = open((await startProxy(tunnel)).address);
    expect(await getFrom(cluster)).toEqual({ status: 502, body: "Bearer ***" });
  });
});
