import { readFile } from "node:fs/promises";
import { asList, asMap, isMap, type JsonMap } from "@kready/basics";
// The package's entry point loads every typed client, which takes longer than a whole `kready wait`.
import { newClusters, newUsers, type User } from "@kubernetes/client-node/dist/config_types.js";
import { UsageError } from "../../model/usage-error.ts";
import { describeError } from "../../system/describe-error.ts";
import { ClusterError } from "../cluster-error.ts";
import { isSet, textOf, textsOf } from "./kubeconfig.ts";
import type { Login, Plugin, Settings } from "./settings.ts";

const PLUGIN_VERSIONS = ["client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"];

/** What a cluster entry that has a server, and a user entry, amount to. Reads the certificates that they name. */
export async function settingsOf(entry: JsonMap, user: JsonMap): Promise<Omit<Settings, "context" | "namespace">> {
  const [cluster] = newClusters([{ name: "chosen", cluster: { ...entry, server: textOf(entry.server) } }]);
  const [account] = newUsers([{ name: "chosen", user: { ...user, "token-file": undefined } }]);
  if (!cluster || !account) throw new TypeError("an entry was dropped");
  const ca = await pem("certificate authority", cluster.caData, cluster.caFile);
  const insecure = isSet(entry["insecure-skip-tls-verify"]);
  if (ca && insecure) throw new UsageError("a certificate authority cannot be combined with insecure-skip-tls-verify");
  const server = serverUrl(cluster.server, Boolean(ca || insecure || account.certData || account.certFile));
  return {
    server,
    proxy: textOf(cluster.proxyUrl),
    ca,
    insecure,
    serverName: textOf(cluster.tlsServerName),
    compress: !isSet(entry["disable-compression"]),
    // Like kubectl, send no credentials in the clear.
    login: server.startsWith("https:") ? await loginOf(account, user, clusterInfo(entry, server, ca)) : {},
    impersonation: impersonationOf(user),
  };
}

function serverUrl(text: string, hasTls: boolean): string {
  const full = text.includes("://") ? text : `${hasTls ? "https" : "http"}://${text}`;
  if (!/^https?:/i.test(full) || !URL.canParse(full)) {
    throw new UsageError("the server's address is not valid; it must be like https://host:port");
  }
  const { origin, pathname } = new URL(full);
  return origin + pathname.replace(/\/+$/, "");
}

async function loginOf(account: User, user: JsonMap, cluster: JsonMap): Promise<Login> {
  const login = {
    token: textOf(account.token)?.trim(),
    tokenFile: textOf(user.tokenFile),
    username: textOf(account.username),
    password: textOf(account.password),
    cert: await pem("client certificate", account.certData, account.certFile),
    key: await pem("client key", account.keyData, account.keyFile),
  };
  if (login.cert && !login.key) throw new UsageError("a client certificate needs a client key");
  if (login.token || login.tokenFile || login.username) return login;
  if (isMap(account.authProvider)) return { ...login, token: providerToken(account.authProvider) };
  return isMap(account.exec) && !login.cert ? { plugin: pluginOf(account.exec, cluster) } : login;
}

/** The token is never refreshed here: that would spend a refresh token which only kubectl writes back. */
function providerToken({ name, config }: JsonMap): string | undefined {
  if (name === "oidc") return textOf(asMap(config)["id-token"]);
  throw new UsageError(`the kubeconfig's auth-provider "${textOf(name)}" is not supported; use an exec plugin`);
}

function pluginOf(exec: JsonMap, cluster: JsonMap): Plugin {
  const [command, apiVersion = ""] = [textOf(exec.command), textOf(exec.apiVersion)];
  if (command === undefined || !PLUGIN_VERSIONS.includes(apiVersion)) {
    throw new UsageError(
      `the kubeconfig's exec plugin needs a command, and apiVersion ${PLUGIN_VERSIONS.join(" or ")}`,
    );
  }
  const mode = exec.interactiveMode;
  const variables = asList(exec.env).map(asMap);
  return {
    apiVersion,
    command,
    args: textsOf(exec.args),
    env: Object.fromEntries(variables.map(({ name, value }) => [String(name), String(value ?? "")])),
    ...(exec.isSensitive === true && { isSensitive: true }),
    installHint: textOf(exec.installHint),
    interactiveMode: mode === "Never" || mode === "Always" ? mode : "IfAvailable",
    cluster: isSet(exec.provideClusterInfo) ? cluster : undefined,
  };
}

function clusterInfo(entry: JsonMap, server: string, ca: string | undefined): JsonMap {
  const extensions = asList(entry.extensions).map(asMap);
  return {
    server,
    "tls-server-name": entry["tls-server-name"],
    "insecure-skip-tls-verify": isSet(entry["insecure-skip-tls-verify"]) || undefined,
    "certificate-authority-data": ca && Buffer.from(ca).toString("base64"),
    "proxy-url": entry["proxy-url"],
    config: extensions.find(({ name }) => name === "client.authentication.k8s.io/exec")?.extension ?? null,
  };
}

function impersonationOf(user: JsonMap): Settings["impersonation"] {
  const headers = [
    ["Impersonate-User", textOf(user.as) ?? ""] as const,
    ["Impersonate-Uid", textOf(user["as-uid"]) ?? ""] as const,
    ["Impersonate-Group", textsOf(user["as-groups"])] as const,
    ...Object.entries(asMap(user["as-user-extra"])).map(
      ([key, values]) => [`Impersonate-Extra-${encodeURIComponent(key)}`, textsOf(values)] as const,
    ),
  ].filter(([, value]) => value.length > 0);
  if (headers.length > 0 && !user.as) throw new UsageError("impersonating a group or a UID needs a user too: add --as");
  // Node writes a header in Latin-1, and the server reads it as UTF-8.
  const bytesOf = (text: string): string => Buffer.from(text).toString("latin1");
  return Object.fromEntries(
    headers.map(([name, value]) => [name, typeof value === "string" ? bytesOf(value) : value.map(bytesOf)]),
  );
}

async function pem(what: string, data: unknown, file: unknown): Promise<string | undefined> {
  const [encoded, path] = [textOf(data), textOf(file)];
  if (encoded !== undefined) return Buffer.from(encoded, "base64").toString();
  if (path === undefined) return undefined;
  return readFile(path, "utf8").catch((error) => {
    // A key that was given in the wrong encoding arrives here as a path.
    const place = what === "client key" ? "" : ` ${path}`;
    throw new ClusterError("unreachable", `cannot read the ${what} file${place}: ${describeError(error)}`);
  });
}
