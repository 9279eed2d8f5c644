import { resolve } from "node:path";
import { isMap, type JsonMap } from "@kready/basics";
import type { ConnectionOptions } from "../../model/connection-options.ts";

/** A kubeconfig's cluster entry, overridden by the connection flags as in kubectl. */
export function clusterWithFlags(entry: JsonMap, options: ConnectionOptions, cwd: string): JsonMap {
  const { server, certificateAuthority, insecureSkipTlsVerify, tlsServerName } = options;
  return {
    ...entry,
    // Either flag replaces all that the file says about trust, and the file's server name belongs to its server.
    ...((certificateAuthority || insecureSkipTlsVerify) && {
      ...pemFields("certificate-authority", certificateAuthority, cwd),
      "insecure-skip-tls-verify": insecureSkipTlsVerify,
    }),
    ...((server || tlsServerName) && { "tls-server-name": tlsServerName }),
    ...given({ server, "disable-compression": options.disableCompression }),
  };
}

/** A kubeconfig's user entry, overridden by the connection flags as in kubectl. */
export function userWithFlags(entry: JsonMap, options: ConnectionOptions, cwd: string): JsonMap {
  const { token, username, password, clientCertificate, clientKey, as, asUid, asGroup, exec } = options;
  const variables = Object.entries(exec?.env ?? {}).map(([name, value]) => ({ name, value }));
  return {
    ...(exec ? { exec: { ...exec, env: variables, isSensitive: true } } : entry),
    // A kubeconfig that is given as text is a credential as a whole.
    ...(!exec && options.kubeconfigRaw && isMap(entry.exec) && { exec: { ...entry.exec, isSensitive: true } }),
    ...(token && { token, tokenFile: undefined }),
    ...(clientCertificate && pemFields("client-certificate", clientCertificate, cwd)),
    ...(clientKey && pemFields("client-key", clientKey, cwd)),
    ...given({ username, password, as, "as-uid": asUid, "as-groups": asGroup?.length && asGroup }),
  };
}

function pemFields(field: string, pemOrPath: string | undefined, cwd: string): JsonMap {
  return pemOrPath?.includes("-----BEGIN")
    ? { [field]: undefined, [`${field}-data`]: Buffer.from(pemOrPath).toString("base64") }
    : { [field]: pemOrPath && resolve(cwd, pemOrPath), [`${field}-data`]: undefined };
}

function given(fields: JsonMap): JsonMap {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
