import { readdir, readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import * as tls from "node:tls";
import { cached } from "@kready/basics";
import type { Surroundings } from "../model/surroundings.ts";

/** Where Linux distributions and the BSDs keep their authorities. Of the bundles, the first that exists counts. */
const BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/tls/cacert.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const FOLDERS = ["/etc/ssl/certs", "/etc/pki/tls/certs"];

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Certificates and a key as PEM text. */
export interface Pems {
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  /** No authority is needed. */
  readonly insecure?: boolean;
}

/** Makes TLS contexts, and keeps them: one with a machine's few hundred authorities takes a tenth of a second. */
export interface Trust {
  /** Trusts `ca` alone, or without it the machine's authorities. */
  forServer(pems: Pems): Promise<tls.SecureContext>;
  /** Trusts the machine's authorities, and `ca` too. */
  forProxy(ca?: string): Promise<tls.SecureContext>;
}

/** The machine's authorities are read when they are first needed. */
export function createTrust(env: Surroundings["env"]): Trust {
  const contexts = new Map<string, tls.SecureContext>();
  let authorities: Promise<string> | undefined;
  const ofMachine = (): Promise<string> => {
    authorities ??= machineAuthorities(env);
    return authorities;
  };
  function contextOf({ ca, cert, key }: Pems): tls.SecureContext {
    // Go trusts an intermediate certificate that is given as the authority; OpenSSL must be told to.
    const options = { ca, cert, key, allowPartialTrustChain: true };
    return cached(contexts, [cert, key, ca].join("\0"), () => tls.createSecureContext(options));
  }
  return {
    forServer: async ({ ca, cert, key, insecure }) =>
      contextOf({ ca: ca || insecure ? ca : await ofMachine(), cert, key }),
    forProxy: async (ca = "") => contextOf({ ca: `${await ofMachine()}\n${ca}` }),
  };
}

/** The system's store, found as Go finds it, together with what Node trusts by itself. */
async function machineAuthorities(env: Surroundings["env"]): Promise<string> {
  const read = (path: string): Promise<string> => readFile(path, "utf8").catch(() => "");
  const bundles = await Promise.all((env.SSL_CERT_FILE ? [env.SSL_CERT_FILE] : BUNDLES).map(read));
  const texts = [bundles.find(Boolean) ?? "", await read(env.NODE_EXTRA_CA_CERTS ?? "")];
  for (const folder of env.SSL_CERT_DIR ? env.SSL_CERT_DIR.split(delimiter) : FOLDERS) {
    for (const name of await readdir(folder).catch(() => [])) texts.push(await read(join(folder, name)));
  }
  // From Node 22.15 on, this reads the stores of Windows and macOS.
  const { getCACertificates } = tls as { getCACertificates?(type: "system"): string[] };
  const all = [...texts, ...(getCACertificates?.("system") ?? []), ...tls.rootCertificates].join("\n");
  const byContent = new Map((all.match(CERTIFICATE) ?? []).map((pem) => [pem.replace(/\s/g, ""), pem]));
  return [...byContent.values()].join("\n");
}
