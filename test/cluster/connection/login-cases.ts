import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { ClusterOptions } from "../../../packages/cli/src/cluster/open-cluster.ts";
import { createAuthority } from "../../support/certificates.ts";
import { kubeconfigOf, scratch } from "../../support/connection-fixtures.ts";
import type { ControlPlane } from "../../support/control-plane.ts";
import { getFrom, openForTest, outline, serveOnce, typeOf } from "../../support/observe-cluster.ts";

const PATH = "/api/v1/namespaces/default";

/** Credentials and TLS, against a server that really checks them. */
export function loginCases(plane: () => ControlPlane): void {
  const trusted = () => ({ server: plane().server, "certificate-authority": plane().caFile });
  const withFlags = (options: ClusterOptions) => openForTest({ standalone: true, server: plane().server, ...options });
  const lastUser = () => plane().auditedRequests().at(-1)?.user;

  /** A plugin, at a path with a space, that prints the next of `statuses` on each run. */
  function withPlugin(statuses: object[], extra: object = {}) {
    const { dir, write } = scratch();
    const log = write("runs", "");
    write(
      "my tools/log in",
      `#!${process.execPath}
      const fs = require("node:fs");
      const info = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
      const run = fs.readFileSync(process.env.LOG, "utf8").split("\\n").length - 1;
      fs.appendFileSync(process.env.LOG, JSON.stringify({ info, args: process.argv.slice(2) }) + "\\n");
      const statuses = ${JSON.stringify(statuses)};
      console.log(JSON.stringify({ kind: info.kind, apiVersion: info.apiVersion, status: statuses[run] ?? statuses.at(-1) }));`,
    );
    const exec = {
      apiVersion: "client.authentication.k8s.io/v1",
      command: "./my tools/log in",
      env: [{ name: "LOG", value: log }],
      ...extra,
    };
    write("config", kubeconfigOf(trusted(), { exec }));
    const runs = () => readFileSync(log, "utf8").split("\n").slice(0, -1);
    return { cluster: openForTest({ kubeconfig: join(dir, "config") }), runs };
  }

  it("takes a client certificate as files or as PEM text", async () => {
    const { authority, caFile } = plane();
    const { cert, key, certFile, keyFile } = authority.client("by-certificate", ["system:masters"]);
    for (const options of [
      { certificateAuthority: caFile, clientCertificate: certFile, clientKey: keyFile },
      { certificateAuthority: authority.cert, clientCertificate: cert, clientKey: key },
    ]) {
      expect((await getFrom(withFlags(options), PATH)).status).toBe(200);
      expect(lastUser()).toBe("by-certificate");
    }
  });

  it("trusts the server only as told", async () => {
    const { caFile, token } = plane();
    const stranger = createAuthority(scratch().dir).certFile;
    await expect(getFrom(withFlags({ token }))).rejects.toThrow("not trusted");
    await expect(getFrom(withFlags({ token, certificateAuthority: stranger }))).rejects.toThrow("not trusted");
    for (const tlsServerName of ["other.test", "192.0.2.1"]) {
      const misnamed = withFlags({ token, certificateAuthority: caFile, tlsServerName });
      await expect(getFrom(misnamed)).rejects.toMatchObject({
        cause: "unreachable",
        message: expect.stringContaining("another name"),
      });
    }
    for (const options of [
      { insecureSkipTlsVerify: true },
      { certificateAuthority: caFile, tlsServerName: "localhost" },
    ]) {
      expect((await getFrom(withFlags({ token, ...options }), PATH)).status).toBe(200);
    }
  });

  it("says that a key is not valid", async () => {
    const { authority, caFile } = plane();
    const [clientCertificate, clientKey] = [authority.client("a").cert, authority.client("b").key];
    await expect(getFrom(withFlags({ certificateAuthority: caFile, clientCertificate, clientKey }))).rejects.toThrow(
      "the client certificate or its key is not valid",
    );
  });

  it("reports a refused token as forbidden, without the token", async () => {
    const events = await serveOnce(openForTest({ kubeconfig: plane().kubeconfig, token: "wrong-token" }), typeOf("po"));
    expect(outline(events)).toEqual(["lost forbidden"]);
    expect(JSON.stringify(events)).not.toContain("wrong-token");
  });

  it("impersonates a user and their groups", async () => {
    const { kubeconfig } = plane();
    const denied = await getFrom(openForTest({ kubeconfig, as: "visitor" }), PATH);
    expect(denied).toMatchObject({ status: 403, body: expect.stringContaining("visitor") });
    const asAdmin = openForTest({ kubeconfig, as: "visitor", asUid: "7", asGroup: ["guests", "system:masters"] });
    expect((await getFrom(asAdmin, PATH)).status).toBe(200);
  });

  it("reads a token file again once its token is refused", async () => {
    const { write } = scratch();
    write("token", "old-token\n");
    const cluster = openForTest({ kubeconfig: write("config", kubeconfigOf(trusted(), { tokenFile: "token" })) });
    expect((await getFrom(cluster, PATH)).status).toBe(401);
    write("token", `${plane().token}\n`);
    expect((await getFrom(cluster, PATH)).status).toBe(200);
  });

  it("follows a rewritten kubeconfig after a failure, but never to another context", async () => {
    const { write } = scratch();
    const kubeconfig = write("config", kubeconfigOf(trusted(), { token: "old-token" }));
    const cluster = openForTest({ kubeconfig });
    expect((await getFrom(cluster, PATH)).status).toBe(401);
    for (const passing of ["clusters: [", kubeconfigOf(trusted(), { token: plane().token }, "other")]) {
      write("config", passing);
      expect((await getFrom(cluster, PATH)).status).toBe(401);
    }
    write("config", kubeconfigOf(trusted(), { token: plane().token }));
    expect((await getFrom(cluster, PATH)).status).toBe(200);
  });

  it("runs a plugin once for parallel requests, and tells it about the cluster", async () => {
    const { cluster, runs } = withPlugin([{ token: plane().token }], {
      provideClusterInfo: true,
      args: ["a b", "$HOME"],
    });
    const replies = await Promise.all(Array.from({ length: 20 }, () => getFrom(cluster, PATH)));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
    expect(runs().map((line) => JSON.parse(line))).toMatchObject([
      { args: ["a b", "$HOME"], info: { spec: { interactive: false, cluster: { server: plane().server } } } },
    ]);
  });

  it("runs a plugin again after a 401", async () => {
    const { cluster, runs } = withPlugin([{ token: "revoked" }, { token: plane().token }]);
    const replies = await Promise.all([getFrom(cluster, PATH), getFrom(cluster, PATH)]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect(runs()).toHaveLength(2);
  });

  it("runs a plugin again once its certificate expires, and presents the new one", async () => {
    const status = (name: string, expirationTimestamp: string) => {
      const { cert, key } = plane().authority.client(name);
      return { clientCertificateData: cert, clientKeyData: key, expirationTimestamp };
    };
    const { cluster, runs } = withPlugin([
      status("one", "2000-01-01T00:00:00Z"),
      status("two", "2999-01-01T00:00:00Z"),
    ]);
    for (const user of ["one", "two", "two"]) {
      await getFrom(cluster);
      expect(lastUser()).toBe(user);
    }
    expect(runs()).toHaveLength(2);
  });
}
