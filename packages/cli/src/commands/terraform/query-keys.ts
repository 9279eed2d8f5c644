/** How a key's value is read. A `path` may start with `~`, and so may each of `paths`. */
export type KeyType = "text" | "flag" | "list" | "path" | "paths";

/** Every key of a query but `set.NAME`. */
export const QUERY_KEYS = {
  gate: "path",
  only: "list",
  skip: "list",
  values: "paths",
  allow_exec: "flag",
  url: "list",
  tcp: "list",
  targets: "list",
  files: "paths",
  namespace: "text",
  all_namespaces: "flag",
  selector: "text",
  field_selector: "text",
  all: "flag",
  policies: "paths",
  for: "list",
  accept: "list",
  min: "text",
  allow_empty: "flag",
  ignore: "list",
  timeout: "text",
  stable_for: "text",
  degraded_for: "text",
  fail_fast: "flag",
  no_wait: "flag",
  kubeconfig: "path",
  kubeconfig_raw: "text",
  context: "text",
  host: "text",
  cluster_ca_certificate: "text",
  token: "text",
  client_certificate: "text",
  client_key: "text",
  insecure: "flag",
  tls_server_name: "text",
  talosconfig: "path",
  talosconfig_raw: "text",
} as const satisfies Record<string, KeyType>;

/** A key of a query. */
export type QueryKey = keyof typeof QUERY_KEYS;

type ValueOf<Type> = Type extends "flag" ? boolean : Type extends "list" | "paths" ? readonly string[] : string;

/** A query with its values typed. What was empty or null is absent. */
export type Query = { readonly [Key in QueryKey]?: ValueOf<(typeof QUERY_KEYS)[Key]> } & {
  readonly set: Readonly<Record<string, string | readonly string[]>>;
};

/** What kready's flags and other providers call the keys, where the spelling is no guide. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["server", "host"],
  ["endpoint", "host"],
  ["ca_certificate", "cluster_ca_certificate"],
  ["certificate_authority", "cluster_ca_certificate"],
  ["insecure_skip_tls_verify", "insecure"],
  ["config_path", "kubeconfig"],
  ["config_context", "context"],
  ["policy", "policies"],
  ["filename", "files"],
  ["no_fail_fast", "fail_fast"],
  ["wait", "no_wait"],
  ["set", "set.NAME"],
]);

/** The key that a flag's or another provider's name stands for, if any. */
export function keyNamed(name: string): string | undefined {
  const spelled = name.replaceAll("-", "_");
  return Object.hasOwn(QUERY_KEYS, spelled) ? spelled : OTHER_NAMES.get(spelled);
}

const SHORT_FLAGS: Readonly<Record<string, string>> = { f: "files", l: "selector", n: "namespace", p: "policies" };

/** Advice that was written for the command line, with each flag as the key that replaces it. */
export function inQueryTerms(message: string): string {
  return message
    .replace(/--set (\w+)=VALUE/g, "set.$1")
    .replace(/--(kubeconfig|talosconfig) or (?:set )?[A-Z]+/, "`$1` or `$1_raw`")
    .replace(/(?<![^ (])(?:--([a-z-]+)|-([flnp]))(?![\w-])/g, (flag, long, short) => {
      const key = long ? keyNamed(long) : SHORT_FLAGS[short];
      return key ? `\`${key}\`` : flag;
    });
}
