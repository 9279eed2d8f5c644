import { execFile } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ADMIN_USER_AGENT, type AdminClient, createAdminClient } from "./admin-client.ts";
import { type Authority, createAuthority } from "./certificates.ts";
import { type Daemon, freePort, startDaemon } from "./daemon.ts";
import { requireProgram } from "./programs.ts";

/** What a control plane needs, for `hasPrograms(...CONTROL_PLANE_PROGRAMS)`. */
export const CONTROL_PLANE_PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager", "kubectl", "openssl"];

/** How to start a control plane. */
export interface ControlPlaneOptions {
  /** Also run the controller manager. Default false. */
  readonly controllers?: boolean;
  /** With false, only etcd runs until `startApi` is called. Default true. */
  readonly startApi?: boolean;
}

/** One request that reached the API server. */
export interface AuditedRequest {
  readonly verb: string;
  readonly uri: string;
  readonly user: string;
  readonly userAgent: string;
}

/** A real etcd and API server on loopback. There is no kubelet: tests write Pod and Node status themselves. */
export interface ControlPlane extends AdminClient {
  /** The administrator's kubeconfig file. Its context is `test`. */
  readonly kubeconfig: string;
  /** The kubeconfig file of the user `limited`, who has no roles until a test binds some. */
  readonly limitedKubeconfig: string;
  readonly server: string;
  readonly caFile: string;
  /** The administrator's token. */
  readonly token: string;
  /** Signs the server's certificate, and client certificates that the server accepts. */
  readonly authority: Authority;
  /** A folder that `stop` removes. */
  readonly dir: string;
  /** Runs kubectl as the administrator. Any exit code resolves. */
  kubectl(args: readonly string[], input?: string): Promise<{ code: number; stdout: string; stderr: string }>;
  /** Stops the API server, by default as in a crash. */
  stopApi(signal?: NodeJS.Signals): Promise<void>;
  /** Starts the API server on the same port, and resolves once it is ready. */
  startApi(): Promise<void>;
  stopEtcd(): Promise<void>;
  /** The requests so far, open watches included, but for the control plane's own and those of `api` and `apply`. */
  auditedRequests(): AuditedRequest[];
  /** Ends every process and removes `dir`. */
  stop(): Promise<void>;
}

/** Starts a throwaway control plane, which takes a few seconds. */
export async function startControlPlane(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
  const site = await prepareSite();
  const { dir, server, authority, token, kubeconfig, limitedKubeconfig } = site;
  const { close, ...admin } = createAdminClient(server, authority.cert, token);
  const answers = (path: string) => () => admin.api("GET", path).then(() => true);
  const running: { etcd?: Daemon; api?: Daemon; controllers?: Daemon } = {};

  async function startApi(): Promise<void> {
    if (running.api) throw new Error("the API server is already running");
    const api = startDaemon("kube-apiserver", site.apiFlags, dir);
    running.api = api;
    await api.until(answers("/readyz"));
    await api.until(answers("/api/v1/namespaces/default"));
    if (!options.controllers || running.controllers) return;
    running.controllers = startDaemon("kube-controller-manager", site.controllerFlags, dir);
    await running.controllers.until(answers("/api/v1/namespaces/default/serviceaccounts/default"));
  }
  async function stopApi(signal?: NodeJS.Signals): Promise<void> {
    await running.api?.stop(signal);
    running.api = undefined;
    close();
  }
  async function stop(): Promise<void> {
    await Promise.all([running.controllers?.stop(), stopApi(), running.etcd?.stop()]);
    rmSync(dir, { recursive: true, force: true });
  }

  try {
    running.etcd = startDaemon("etcd", site.etcdFlags, dir);
    await running.etcd.until(async () => (await fetch(`${site.etcd}/health`)).ok);
    if (options.startApi ?? true) await startApi();
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    ...admin,
    ...{ kubeconfig, limitedKubeconfig, server, token, authority, dir, startApi, stopApi, stop },
    caFile: authority.certFile,
    kubectl: (args, input) => runKubectl(args, { ...process.env, HOME: dir, KUBECONFIG: kubeconfig }, input),
    stopEtcd: async () => running.etcd?.stop(),
    auditedRequests: () => readAuditLog(join(dir, "audit.log")),
  };
}

/** Requests are logged on arrival, so that open watches count too. */
const AUDIT_POLICY = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["ResponseStarted", "ResponseComplete"],
  rules: [{ level: "None", users: ["system:apiserver", "controllers"] }, { level: "Metadata" }],
};

/** Chooses ports, and writes the keys and settings that the programs read. */
async function prepareSite() {
  const dir = mkdtempSync(join(tmpdir(), "kready-control-plane-"));
  const write = (name: string, content: string): string => {
    writeFileSync(join(dir, name), content);
    return join(dir, name);
  };
  const port = await freePort();
  const server = `https://127.0.0.1:${port}`;
  const [etcd, peer] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const authority = createAuthority(dir);
  const serving = authority.server();
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const accountKey = write("accounts.key", privateKey.export({ type: "sec1", format: "pem" }).toString());
  const tokens = { admin: randomUUID(), limited: randomUUID(), controllers: randomUUID() };
  const users = Object.entries(tokens).map(
    ([name, token]) => `${token},${name},${name}${name === "limited" ? "" : ",system:masters"}\n`,
  );
  const kubeconfigOf = (user: keyof typeof tokens): string =>
    write(`${user}.kubeconfig`, kubeconfigText(server, authority.cert, tokens[user]));
  return {
    ...{ dir, server, etcd, authority },
    token: tokens.admin,
    kubeconfig: kubeconfigOf("admin"),
    limitedKubeconfig: kubeconfigOf("limited"),
    etcdFlags: flags({
      name: "test",
      "data-dir": join(dir, "etcd"),
      "initial-cluster": `test=${peer}`,
      "listen-client-urls": etcd,
      "advertise-client-urls": etcd,
      "listen-peer-urls": peer,
      "initial-advertise-peer-urls": peer,
    }),
    apiFlags: flags({
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "secure-port": port,
      "endpoint-reconciler-type": "none",
      "service-cluster-ip-range": "10.96.0.0/16",
      "etcd-servers": etcd,
      "tls-cert-file": serving.certFile,
      "tls-private-key-file": serving.keyFile,
      "client-ca-file": authority.certFile,
      "token-auth-file": write("tokens.csv", users.join("")),
      "authorization-mode": "RBAC",
      "service-account-issuer": server,
      "service-account-key-file": accountKey,
      "service-account-signing-key-file": accountKey,
      "disable-admission-plugins": "ServiceAccount",
      // These keep the API server from dialling a Service's or a node's private address.
      "enable-aggregator-routing": true,
      "kubelet-preferred-address-types": "Hostname",
      "audit-policy-file": write("audit.json", JSON.stringify(AUDIT_POLICY)),
      "audit-log-path": join(dir, "audit.log"),
    }),
    controllerFlags: flags({
      kubeconfig: kubeconfigOf("controllers"),
      "secure-port": 0,
      "leader-elect": false,
      "root-ca-file": authority.certFile,
      "service-account-private-key-file": accountKey,
      "flex-volume-plugin-dir": join(dir, "flex"),
    }),
  };
}

function flags(values: Record<string, string | number | boolean>): string[] {
  return Object.entries(values).map(([name, value]) => `--${name}=${value}`);
}

function kubeconfigText(server: string, ca: string, token: string): string {
  return `apiVersion: v1
kind: Config
current-context: test
contexts:
  - name: test
    context: {cluster: test, user: test}
clusters:
  - name: test
    cluster:
      server: ${server}
      certificate-authority-data: ${Buffer.from(ca).toString("base64")}
users:
  - name: test
    user:
      token: ${token}
`;
}

function runKubectl(args: readonly string[], env: NodeJS.ProcessEnv, input?: string) {
  return new Promise<Awaited<ReturnType<ControlPlane["kubectl"]>>>((resolve) => {
    const child = execFile(requireProgram("kubectl"), args, { env, maxBuffer: 2 ** 30 }, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

function readAuditLog(file: string): AuditedRequest[] {
  const completeLines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return completeLines
    .map((line) => JSON.parse(line))
    .map(({ verb, requestURI, user, userAgent = "" }) => ({ verb, uri: requestURI, user: user.username, userAgent }))
    .filter(({ userAgent }) => userAgent !== ADMIN_USER_AGENT);
}
