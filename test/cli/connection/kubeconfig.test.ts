import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { ClusterError } from "../../../packages/cli/src/cluster/cluster-error.ts";
import { loadSettings } from "../../../packages/cli/src/cluster/config/load-settings.ts";
import type { ConnectionOptions } from "../../../packages/cli/src/model/connection-options.ts";
import { UsageError } from "../../../packages/cli/src/model/usage-error.ts";
import { kubeconfigOf, scratch } from "../../support/connection-fixtures.ts";
import { openForTest, surroundingsOf } from "../../support/observe-cluster.ts";

const server = "https://one.test";
const load = async (options: ConnectionOptions, env = {}, cwd?: string) =>
  (await loadSettings(options, surroundingsOf(env, cwd))).settings;
const raw = (cluster: object, user: object = {}) => ({ kubeconfigRaw: JSON.stringify(kubeconfigOf(cluster, user)) });

describe("finding the kubeconfig", () => {
  it("merges KUBECONFIG: the first context and the first of a name win, and a missing file is skipped", async () => {
    const { dir, write } = scratch();
    write("a", { "current-context": "test", users: [{ name: "test", user: { token: "first" } }] });
    write("b", kubeconfigOf({ server: "https://other.test" }, {}, "other"));
    write("c", kubeconfigOf({ server }, { token: "second", tokenFile: "unmerged" }));
    const env = { KUBECONFIG: ["absent", "a", "", "b", "c"].join(delimiter) };
    expect(await load({}, env, dir)).toMatchObject({
      context: "test",
      server,
      login: { token: "first", tokenFile: undefined },
    });
    expect(await load({ context: "other" }, env, dir)).toMatchObject({ server: "https://other.test" });
    expect(await load({ cluster: "other" }, env, dir)).toMatchObject({
      server: "https://other.test",
      login: { token: "first" },
    });
    expect(await load({ kubeconfig: "b" }, env, dir)).toMatchObject({ context: "other" });
  });

  it.each(["HOME", "USERPROFILE"])("looks in %s", async (variable) => {
    const { dir, write } = scratch();
    write(".kube/config", kubeconfigOf({ server }));
    expect(await load({}, { [variable]: dir })).toMatchObject({ server, namespace: "default" });
    await expect(load({ standalone: true }, { [variable]: dir })).rejects.toThrow(
      "no server in the connection options",
    );
  });

  it("starts a file's relative paths at that file, and a flag's at the working directory", async () => {
    const { dir, write } = scratch();
    write("sub/ca.pem", "of the file");
    write("ca.pem", "of the flag");
    const kubeconfig = write(
      "sub/config",
      kubeconfigOf({ server, "certificate-authority": "ca.pem" }, { tokenFile: "t" }),
    );
    expect(await load({ kubeconfig }, {}, dir)).toMatchObject({
      ca: "of the file",
      login: { tokenFile: join(dir, "sub/t") },
    });
    expect(await load({ kubeconfig, certificateAuthority: "ca.pem" }, {}, dir)).toMatchObject({ ca: "of the flag" });
  });

  it("reads UTF-16, a name that looks like a date, a merge key and YAML 1.1's yes", async () => {
    const text = `\ufeffcurrent-context: 2026-01-01
contexts: [{name: 2026-01-01, context: {cluster: 7, namespace: shop}}]
clusters: [{name: 7, cluster: {<<: {server: "${server}/k8s/c-1/"}, insecure-skip-tls-verify: yes}}]`;
    expect(await load({ kubeconfig: scratch().write("config", Buffer.from(text, "utf16le")) })).toMatchObject({
      context: "2026-01-01",
      namespace: "shop",
      server: `${server}/k8s/c-1`,
      insecure: true,
    });
  });

  it.each(["\n---\n", "\n---\nkind: Other\n"])("reads the first document of a file that ends in %j", async (end) => {
    expect(await load({ kubeconfigRaw: `---\n${raw({ server }).kubeconfigRaw}${end}` })).toMatchObject({ server });
  });

  it("reads it again on the next call while it is missing, empty or without a context", async () => {
    const { dir, write } = scratch();
    const cluster = openForTest({ kubeconfig: join(dir, "config") });
    await expect(cluster.describe()).rejects.toBeInstanceOf(ClusterError);
    for (const early of ["", { ...kubeconfigOf({ server }), "current-context": "" }]) {
      write("config", early);
      await expect(cluster.describe()).rejects.toBeInstanceOf(ClusterError);
    }
    write("config", kubeconfigOf({ server }));
    expect(await cluster.describe()).toEqual({ context: "test", namespace: "default", server });
  });

  it("uses the Pod's service account only when no kubeconfig is named or found", async () => {
    const { dir, write } = scratch();
    for (const [name, text] of Object.entries({ token: "t", "ca.crt": "pod's", namespace: "jobs\n" }))
      write(name, text);
    const pod = { KUBERNETES_SERVICE_HOST: "::1", KUBERNETES_SERVICE_PORT: "6443", HOME: dir };
    const inPod = async (env = {}) => (await loadSettings({}, surroundingsOf({ ...pod, ...env }, dir), dir)).settings;
    expect(await inPod()).toMatchObject({
      server: "https://[::1]:6443",
      namespace: "jobs",
      ca: "pod's",
      login: { tokenFile: join(dir, "token") },
    });
    await expect(inPod({ KUBECONFIG: "not-yet" })).rejects.toThrow("there is no kubeconfig at not-yet");
    write(".kube/config", kubeconfigOf({ server }));
    expect(await inPod()).toMatchObject({ server, namespace: "jobs" });
    expect(await inPod({ POD_NAMESPACE: "own" })).toMatchObject({ namespace: "own" });
    expect(await inPod({ KUBERNETES_SERVICE_HOST: "" })).toMatchObject({ namespace: "default" });
    const contexts = [{ name: "test", context: { cluster: "test", namespace: "default" } }];
    write(".kube/config", { ...kubeconfigOf({ server }), contexts });
    expect(await inPod()).toMatchObject({ namespace: "default" });
  });
});

describe("flags", () => {
  const exec = { apiVersion: "client.authentication.k8s.io/v1", command: "plugin" };

  it("replace the file's trust, server name and credentials", async () => {
    const file = raw(
      { server, "certificate-authority-data": "eA==", "tls-server-name": "one" },
      { exec, tokenFile: "t" },
    );
    const settings = await load({ ...file, server: "two.test", insecureSkipTlsVerify: true, token: "flag" });
    expect(settings).toMatchObject({
      server: "https://two.test",
      ca: undefined,
      insecure: true,
      serverName: undefined,
    });
    expect(settings.login).toEqual({ token: "flag" });
  });

  it("add to the file's impersonation", async () => {
    const file = raw({ server }, { as: "a", "as-groups": ["g"], "as-user-extra": { "x/y": ["1", "2"] } });
    expect((await load({ ...file, as: "b" })).impersonation).toEqual({
      "Impersonate-User": "b",
      "Impersonate-Group": ["g"],
      "Impersonate-Extra-x%2Fy": ["1", "2"],
    });
  });
});

describe("mistakes", () => {
  it.each([
    ["users:\n  - name: a\n    user:\n      token: hunter2\n     x: 1\n", "kubeconfig:5:"],
    ["users:\n  - user: {token: *hunter2}\n", "kubeconfig:2:"],
    ["users:\n  - user: {token: !hunter2 x}\n", "kubeconfig:2:"],
    ["kind: Config\nusers: hunter2\n", "kubeconfig:2:"],
    ["apiVersion: v1\nkind: Secret\ndata: hunter2\n", "kubeconfig:2:"],
    ["hunter2", "kubeconfig:1:"],
  ])("in %j are placed but not quoted", async (kubeconfigRaw, place) => {
    const error = await load({ kubeconfigRaw }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(place);
    expect(error.message).not.toContain("hunter");
  });

  it.each<[ConnectionOptions, string]>([
    [{ ...raw({ server }), context: "tset" }, 'did you mean "test"?'],
    [{ ...raw({ server }), user: "nobody" }, 'user "nobody" is not in'],
    [{ ...raw({ server }), asGroup: ["g"] }, "add --as"],
    [raw({ server: "ftp://one.test" }), "address is not valid"],
    [raw({ server, "certificate-authority-data": "eA==", "insecure-skip-tls-verify": true }), "cannot be combined"],
    [raw({ server }, { "client-certificate-data": "eA==" }), "needs a client key"],
    [raw({ server }, { exec: { command: "plugin" } }), "needs a command, and apiVersion"],
    [raw({ server }, { "auth-provider": { name: "gcp" } }), "use an exec plugin"],
  ])("are bad usage (case %#)", async (options, words) => {
    await expect(load(options)).rejects.toMatchObject({ name: "UsageError", message: expect.stringContaining(words) });
  });
});
