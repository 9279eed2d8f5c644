import type { JsonMap } from "@kready/basics";

/** TLS settings. `ca`, `cert` and `key` are each PEM text or the path of a PEM file. */
export interface ProbeTls {
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly serverName?: string;
  readonly insecure?: boolean;
}

/** Where an HTTP request goes, and with what. */
interface HttpSettings {
  /** A URL, or `svc/NAME[.NAMESPACE]:PORT/PATH`. */
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly tls?: ProbeTls;
  /** A proxy's URL, in place of the environment's. */
  readonly proxy?: string;
}

/** Something outside the cluster's objects that the host asks, with every `${…}` already expanded. */
export type Probe = {
  /** The time limit of one attempt, in milliseconds. The host has a default. */
  readonly timeout?: number;
  /** The pause between attempts, in milliseconds. The host has a default. */
  readonly interval?: number;
} & (
  | { readonly type: "apiServer" }
  | (HttpSettings & {
      readonly type: "http";
      readonly method?: string;
      /** Parameters to add to the URL, each with its values, not yet encoded. */
      readonly query?: Readonly<Record<string, readonly string[]>>;
      readonly body?: string;
    })
  | (HttpSettings & { readonly type: "prometheus"; readonly query: string })
  | { readonly type: "tcp"; readonly address: string }
  | { readonly type: "etcd"; readonly endpoints: readonly string[]; readonly tls?: ProbeTls }
  | { readonly type: "talos"; readonly endpoints?: readonly string[]; readonly nodes?: readonly string[] }
  | { readonly type: "exec"; readonly command: readonly string[]; readonly env?: Readonly<Record<string, string>> }
);

/** The result of one attempt. */
export interface ProbeResult {
  /** Whether the check type's default criterion holds. */
  readonly ok: boolean;
  /** One line on what was found. */
  readonly message: string;
  /** The variables that `require` sees. Absent when nothing answered, and then the check is failing. */
  readonly data?: JsonMap;
  /** The answer proves nothing, as when a metric has no data. It does not pass whatever `require` says. */
  readonly inconclusive?: boolean;
  /** The cluster's API server could not be read: down, untrusted or forbidden. */
  readonly unreachable?: boolean;
}
