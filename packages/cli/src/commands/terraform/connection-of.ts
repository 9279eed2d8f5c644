import { createPrivateKey, X509Certificate } from "node:crypto";
import type { CheckOptions } from "../../model/options.ts";
import { UsageError } from "../../model/usage-error.ts";
import { decodeBase64 } from "./decode-base64.ts";
import { optionOfKey, type Query } from "./query-keys.ts";

const LOGIN_KEYS = ["token", "client_certificate", "client_key", "tls_server_name"] as const;
/** These also serve `url`. */
const TRUST_KEYS = ["cluster_ca_certificate", "insecure"] as const;

/**
 * How to reach Kubernetes and Talos. Once the query names either, the machine's own settings are used for neither,
 * as they may be for another cluster.
 */
export function connectionOf(query: Query): CheckOptions {
  const { kubeconfig, context, host, talosconfig } = query;
  const [kubeconfigRaw, talosconfigRaw] = [rawOf(query, "kubeconfig"), rawOf(query, "talosconfig")];
  const named = Boolean(kubeconfig || kubeconfigRaw || host);
  if (!named) refuseStrayKeys(query);
  const [clientCertificate, clientKey] = clientOf(query);
  return {
    kubeconfig,
    kubeconfigRaw,
    context,
    standalone: !kubeconfig && !kubeconfigRaw && Boolean(host || (!context && (talosconfig || talosconfigRaw))),
    server: host && (host.includes("://") ? host : `https://${host}`),
    certificateAuthority: pemOf(query, "cluster_ca_certificate"),
    insecureSkipTlsVerify: query.insecure,
    tlsServerName: query.tls_server_name,
    token: query.token,
    clientCertificate,
    clientKey,
    talosconfig,
    talosconfigRaw: talosconfigRaw ?? (named && !talosconfig ? "" : undefined),
  };
}

/** An empty `host` beside its credentials must not turn into whatever cluster the machine knows. */
function refuseStrayKeys(query: Query): void {
  const objects = query.targets?.length || query.files?.length || query.kustomize || query.helm_release;
  const usesCluster = query.gate || objects || !(query.url?.length || query.tcp?.length);
  const stray = [...LOGIN_KEYS, ...(usesCluster ? TRUST_KEYS : [])].find((key) => query[key]);
  if (stray) throw refusal(stray, `needs \`host\`, \`kubeconfig\` or \`kubeconfig_raw\`, and all are empty`);
}

function rawOf(query: Query, file: "kubeconfig" | "talosconfig"): string | undefined {
  const raw = query[`${file}_raw`];
  if (raw === undefined) return undefined;
  if (query[file]) throw new UsageError(`give \`${file}\` or \`${file}_raw\`, not both`, file);
  const text = decodeBase64(raw.trim()) ?? raw;
  if (/\b(contexts|clusters)["']? *:/.test(text)) return text;
  throw refusal(`${file}_raw`, `is not the text of a ${file}; give a path as \`${file}\``);
}

function clientOf(query: Query): [certificate?: string, key?: string] {
  const [certificate, key] = [pemOf(query, "client_certificate"), pemOf(query, "client_key")];
  if (!certificate && !key) return [];
  if (!certificate || !key) throw refusal("client_certificate", "and `client_key` must be given together");
  if (new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key))) return [certificate, key];
  throw refusal("client_key", "is not the key of `client_certificate`");
}

/** What is in memory will not mend itself, so it is refused now and not at the deadline. */
function pemOf(query: Query, key: "cluster_ca_certificate" | "client_certificate" | "client_key"): string | undefined {
  const given = query[key];
  if (given === undefined) return undefined;
  const pem = decodeBase64(given) ?? given;
  try {
    if (key === "client_key") createPrivateKey(pem);
    else new X509Certificate(pem);
    return pem;
  } catch {
    const what = key === "client_key" ? "a private key with no passphrase" : "a certificate";
    throw refusal(key, `must be ${what}, as PEM text or PEM in base64; read a path with file()`);
  }
}

function refusal(key: string, problem: string): UsageError {
  return new UsageError(`\`${key}\` ${problem}`, optionOfKey(key));
}
