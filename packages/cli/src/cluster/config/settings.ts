import type { JsonMap } from "@kready/basics";

/** Everything needed to talk to one cluster as one user. It is plain data, with certificates as PEM text. */
export interface Settings {
  readonly context?: string;
  readonly namespace: string;
  /** With a scheme, and with neither a final slash nor a password. */
  readonly server: string;
  readonly proxy?: string;
  readonly ca?: string;
  readonly insecure: boolean;
  readonly serverName?: string;
  readonly compress: boolean;
  readonly login: Login;
  /** The `Impersonate-…` headers, with one character for each byte of UTF-8. */
  readonly impersonation: Readonly<Record<string, string | string[]>>;
}

/** How the user proves who they are. With none of these, requests are anonymous. */
export interface Login {
  readonly token?: string;
  /** Wins over `token` whenever it can be read. */
  readonly tokenFile?: string;
  readonly username?: string;
  readonly password?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly plugin?: Plugin;
}

/** A kubeconfig's `exec` entry. */
export interface Plugin {
  readonly apiVersion: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Any of `args` and `env` may be a secret, whatever its name, as when they come from the option `exec` or `kubeconfigRaw`. */
  readonly isSensitive?: boolean;
  readonly installHint?: string;
  readonly interactiveMode: "Never" | "IfAvailable" | "Always";
  /** What the plugin is told about the cluster, under `provideClusterInfo`. */
  readonly cluster?: JsonMap;
}
