import { createPrivateKey, X509Certificate } from "node:crypto";
import type { OptionName } from "../../model/option-table.ts";
import type { CheckOptions } from "../../model/options.ts";
import { isServiceAddress } from "../../model/service-address.ts";
import { UsageError } from "../../model/usage-error.ts";
import { decodeBase64 } from "./decode-base64.ts";
import { quotedKey } from "./keys.ts";

const LOGIN = ["token", "clientCertificate", "clientKey", "tlsServerName"] as const;
/** These also serve `url`. */
const TRUST = ["certificateAuthority", "insecureSkipTlsVerify"] as const;

/**
 * How to reach Kubernetes and Talos, from options as the inputs wrote them. Once they name either, the machine's own
 * settings are used for neither, as they may be for another cluster.
 */
export function connectionOf(given: CheckOptions): CheckOptions {
  const { kubeconfig, context, server, talosconfig } = given;
  const [kubeconfigRaw, talosconfigRaw] = [rawOf(given, "kubeconfig"), rawOf(given, "talosconfig")];
  const named = Boolean(kubeconfig || kubeconfigRaw || server);
  if (!named) refuseStrayCredentials(given);
  const [clientCertificate, clientKey] = clientOf(given);
  return {
    kubeconfigRaw,
    standalone: !kubeconfig && !kubeconfigRaw && Boolean(server || (!context && (talosconfig || talosconfigRaw))),
    server: server && (server.includes("://") ? server : `https://${server}`),
    certificateAuthority: pemOf(given, "certificateAuthority"),
    clientCertificate,
    clientKey,
    talosconfigRaw: talosconfigRaw ?? (named && !talosconfig ? "" : undefined),
  };
}

/** An empty `host` beside its credentials must not turn into whatever cluster the machine knows. */
function refuseStrayCredentials(given: CheckOptions): void {
  const objects = given.targets?.length || given.files?.length || given.kustomize || given.helmRelease;
  const scope = given.namespace || given.allNamespaces || given.selector || given.fieldSelector || given.all;
  const addresses = [...(given.urls ?? []), ...(given.tcp ?? [])];
  const usesCluster = given.gate || objects || addresses.some(isServiceAddress) || (scope && addresses.length === 0);
  const stray = [...LOGIN, ...(usesCluster ? TRUST : [])].find((option) => given[option]);
  if (stray) throw refusal(stray, "needs `host`, `kubeconfig` or `kubeconfig_raw`, and all are empty");
}

function rawOf(given: CheckOptions, file: "kubeconfig" | "talosconfig"): string | undefined {
  const raw = given[`${file}Raw`];
  if (raw === undefined) return undefined;
  if (given[file]) throw new UsageError(`give \`${file}\` or \`${file}_raw\`, not both`, file);
  const text = decodeBase64(raw.trim()) ?? raw;
  if (/\b(contexts|clusters)["']? *:/.test(text)) return text;
  throw refusal(`${file}Raw`, `is not the text of a ${file}; give a path as \`${file}\``);
}

function clientOf(given: CheckOptions): [certificate?: string, key?: string] {
  const [certificate, key] = [pemOf(given, "clientCertificate"), pemOf(given, "clientKey")];
  if (!certificate && !key) return [];
  if (!certificate || !key) throw refusal("clientCertificate", "and `client_key` must be given together");
  if (new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key))) return [certificate, key];
  throw refusal("clientKey", "is not the key of `client_certificate`");
}

/** What is in memory will not mend itself, so it is refused now and not at the deadline. */
function pemOf(
  given: CheckOptions,
  option: "certificateAuthority" | "clientCertificate" | "clientKey",
): string | undefined {
  const text = given[option];
  if (text === undefined) return undefined;
  const pem = decodeBase64(text) ?? text;
  try {
    if (option === "clientKey") createPrivateKey(pem);
    else new X509Certificate(pem);
    return pem;
  } catch {
    const what = option === "clientKey" ? "a private key with no passphrase" : "a certificate";
    throw refusal(option, `must be ${what}, as PEM text or PEM in base64; read a path with file()`);
  }
}

function refusal(option: OptionName, problem: string): UsageError {
  return new UsageError(`${quotedKey(option)} ${problem}`, option);
}
