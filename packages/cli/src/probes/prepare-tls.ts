import type { ProbeTls } from "@kready/engine";
import { readText } from "../input/read-text.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";

/** TLS settings under Node's names, with each certificate and key as PEM text. */
export interface TlsSettings {
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly servername?: string;
  /** Always given, so that no environment variable turns verification off. */
  readonly rejectUnauthorized: boolean;
}

/** Validates `tls`, and gives a function that reads its files anew: they may appear or be renewed during a wait. */
export function prepareTls(tls: ProbeTls | undefined, surroundings: Surroundings): () => Promise<TlsSettings> {
  if (!tls?.cert !== !tls?.key) throw new UsageError("tls.cert and tls.key must be given together");

  async function pem(field: "ca" | "cert" | "key"): Promise<string | undefined> {
    const value = tls?.[field];
    if (!value || value.includes("-----BEGIN ")) return value || undefined;
    // The value is left out of messages: it may be a key in some other encoding, and not a path at all.
    const text = await readText(value, surroundings).catch((error: UsageError) => {
      throw new Error(`tls.${field}: ${error.diagnostics[0]?.message}`);
    });
    if (!text.includes("-----BEGIN ")) throw new Error(`tls.${field}: the file holds no PEM text`);
    return text;
  }

  return async () => ({
    ca: await pem("ca"),
    cert: await pem("cert"),
    key: await pem("key"),
    servername: tls?.serverName || undefined,
    rejectUnauthorized: tls?.insecure !== true,
  });
}
