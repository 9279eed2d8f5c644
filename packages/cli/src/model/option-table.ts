import type { WaitOptions } from "./options.ts";

/**
 * What an option holds. A `list` may be written with commas; `texts` and `paths` may hold commas of their own, so
 * their flags are repeated. `params` is a map, written as NAME=VALUE.
 */
export type OptionType = "switch" | "text" | "duration" | "count" | "path" | "list" | "texts" | "paths" | "params";

/** One option of a check or a wait, with its name in each host. */
export interface OptionDeclaration {
  readonly type: OptionType;
  readonly group: "targets" | "policies" | "passing" | "waiting" | "causes" | "gates" | "clusters" | "connection";
  readonly help: string;
  /** The flag as its help shows it. Its long name is the Action's input. */
  readonly flag?: string;
  /** The key of a Terraform query, and the module's input. */
  readonly key?: string;
  /** It may hold a credential. */
  readonly secret?: boolean;
}

/** The options that are data. The others tie a call to the program that makes it. */
export type OptionName = Exclude<
  keyof WaitOptions,
  "signal" | "onProgress" | "onChange" | "cwd" | "env" | "standalone" | "exec"
>;

/** Every option by its name in the library, in the order of the help. The group `waiting` means nothing to a check. */
// biome-ignore format: a row is easier to compare with the next when it takes two lines
export const OPTIONS = {
  targets: { group: "targets", type: "list", key: "targets",
    help: "objects as kubectl spells them, such as deploy/web; or types, with a selector" },
  files: { group: "targets", type: "paths", flag: "-f, --filename <path>", key: "files",
    help: "the objects named in a file, a folder or - for stdin" },
  kustomize: { group: "targets", type: "path", flag: "-k, --kustomize <folder>", key: "kustomize",
    help: "the objects of a kustomization, built by kubectl or kustomize" },
  helmRelease: { group: "targets", type: "text", flag: "--helm-release <name>", key: "helm_release",
    help: "the latest revision of a Helm release: its objects, its hooks and its own status" },
  local: { group: "targets", type: "switch", flag: "--local",
    help: "judge the contents of -f or -k, with no cluster" },
  namespace: { group: "targets", type: "text", flag: "-n, --namespace <name>", key: "namespace",
    help: "the namespace; the default is the context's" },
  allNamespaces: { group: "targets", type: "switch", flag: "-A, --all-namespaces", key: "all_namespaces",
    help: "look in every namespace" },
  excludeNamespaces: { group: "targets", type: "list", flag: "--exclude-namespace <glob>", key: "exclude_namespaces",
    help: "namespaces to leave out, such as kube-*" },
  selector: { group: "targets", type: "text", flag: "-l, --selector <labels>", key: "selector",
    help: "a label selector" },
  fieldSelector: { group: "targets", type: "text", flag: "--field-selector <fields>", key: "field_selector",
    help: "a field selector" },
  all: { group: "targets", type: "switch", flag: "--all", key: "all",
    help: "every object of the type" },

  policies: { group: "policies", type: "paths", flag: "-p, --policy <path>", key: "policies",
    help: "a file or folder of policies and gates" },
  policiesRaw: { group: "policies", type: "texts", key: "policies_raw",
    help: "the YAML of policies and gates, in place of files" },
  policyFolder: { group: "policies", type: "switch", flag: "--no-policy-folder", key: "policy_folder",
    help: "load the nearest .kready/ folder" },

  for: { group: "passing", type: "texts", flag: "--for <condition>", key: "for",
    help: "condition=…, jsonpath=…, cel=…, create or delete, in place of the policy" },
  require: { group: "passing", type: "texts", flag: "--require <cel>", key: "require",
    help: "CEL that must be true too, beside the policy's verdict" },
  revision: { group: "passing", type: "text", flag: "--revision <revision>", key: "revision",
    help: "the commit, digest, tag, chart version or Helm revision that the targets must be at" },
  minReady: { group: "passing", type: "text", flag: "--min-ready <count|percent>", key: "min_ready",
    help: "a workload is ready once so many of its new Pods are, such as 3 or 80%, and none is crashing" },
  accept: { group: "passing", type: "list", flag: "--accept <statuses>", key: "accept",
    help: "statuses that pass beside Ready" },
  min: { group: "passing", type: "count", flag: "--min <count>", key: "min",
    help: "pass once this many are ready" },
  allowEmpty: { group: "passing", type: "switch", flag: "--allow-empty", key: "allow_empty",
    help: "a selection that matches nothing passes" },
  ignore: { group: "passing", type: "list", flag: "--ignore <type[/name]>", key: "ignore",
    help: "objects that never block; * and ? are wildcards" },
  strict: { group: "passing", type: "switch", flag: "--strict", key: "strict",
    help: "an object with a warning does not pass" },
  ignoreWarnings: { group: "passing", type: "list", flag: "--ignore-warning <reason>", key: "ignore_warnings",
    help: "warnings to silence, such as NoPods" },
  timeout: { group: "passing", type: "duration", flag: "--timeout <duration>", key: "timeout",
    help: "the hard deadline, by default 5m, and 10m for verify; 0 looks once" },
  noWait: { group: "passing", type: "switch", flag: "--no-wait", key: "no_wait",
    help: "look once, for at most 10s, and exit 0 whatever is found" },

  settle: { group: "waiting", type: "duration", flag: "--settle <duration>", key: "settle",
    help: "how long a new container must stay up if it has no probe, or under verify; 10s by default; 0 turns it off" },
  stableFor: { group: "waiting", type: "duration", flag: "--stable-for <duration>", key: "stable_for",
    help: "pass only after everything has held for this long" },
  degradedFor: { group: "waiting", type: "duration", flag: "--degraded-for <duration>", key: "degraded_for",
    help: "fail once something has been Degraded or stuck for this long; verify's default is 90s" },
  failFast: { group: "waiting", type: "switch", flag: "--no-fail-fast", key: "fail_fast",
    help: "stop as soon as something has Failed" },

  logs: { group: "causes", type: "switch", flag: "--logs", key: "logs",
    help: "show the last lines of each container that is a cause; they may hold secrets" },
  logLines: { group: "causes", type: "count", flag: "--log-lines <count>", key: "log_lines",
    help: "how many lines of logs to show, 10 by default; it turns them on" },
  record: { group: "causes", type: "path", flag: "--record <file>",
    help: "write what the run sees to a file, for kready replay" },

  gate: { group: "gates", type: "path", flag: "--gate <name|file>", key: "gate",
    help: "a gate, such as cluster or talos" },
  urls: { group: "gates", type: "texts", flag: "--url <url>", key: "url",
    help: "a URL, or svc/NAME:PORT/PATH, that must answer 2xx" },
  tcp: { group: "gates", type: "texts", flag: "--tcp <host:port>", key: "tcp",
    help: "HOST:PORT, or svc/NAME:PORT, that must accept a connection" },
  set: { group: "gates", type: "params", flag: "--set <name=value>", key: "set", secret: true,
    help: "a param of the gate, with commas for a list" },
  values: { group: "gates", type: "paths", flag: "--values <file>", key: "values",
    help: "a YAML file of params" },
  only: { group: "gates", type: "list", flag: "--only <checks>", key: "only",
    help: "only these checks, and what they need" },
  skip: { group: "gates", type: "list", flag: "--skip <checks>", key: "skip",
    help: "not these checks, nor any that needs them" },
  allowExec: { group: "gates", type: "switch", flag: "--allow-exec", key: "allow_exec",
    help: "let the gate run its commands" },
  talosconfig: { group: "gates", type: "path", flag: "--talosconfig <file>", key: "talosconfig",
    help: "for talos checks; the default is TALOSCONFIG, then ~/.talos/config" },
  talosconfigRaw: { group: "gates", type: "text", key: "talosconfig_raw", secret: true,
    help: "the text of a talosconfig, in place of a file" },

  contexts: { group: "clusters", type: "list", flag: "--contexts <names>",
    help: "several kubeconfig contexts, by name or glob, all of which must pass" },

  kubeconfig: { group: "connection", type: "path", flag: "--kubeconfig <file>", key: "kubeconfig",
    help: "the kubeconfig; the default is KUBECONFIG, then ~/.kube/config, then in-cluster" },
  kubeconfigRaw: { group: "connection", type: "text", key: "kubeconfig_raw", secret: true,
    help: "the text of a kubeconfig, in place of a file" },
  context: { group: "connection", type: "text", flag: "--context <name>", key: "context",
    help: "the kubeconfig context" },
  cluster: { group: "connection", type: "text", flag: "--cluster <name>",
    help: "the kubeconfig cluster" },
  user: { group: "connection", type: "text", flag: "--user <name>",
    help: "the kubeconfig user" },
  server: { group: "connection", type: "text", flag: "-s, --server <url>", key: "host",
    help: "the API server" },
  token: { group: "connection", type: "text", flag: "--token <token>", key: "token", secret: true,
    help: "a bearer token" },
  username: { group: "connection", type: "text", flag: "--username <name>",
    help: "for basic authentication" },
  password: { group: "connection", type: "text", flag: "--password <password>", secret: true,
    help: "for basic authentication" },
  certificateAuthority: { group: "connection", type: "text", flag: "--certificate-authority <file>",
    key: "cluster_ca_certificate", help: "the authority to trust; also for --url" },
  clientCertificate: { group: "connection", type: "text", flag: "--client-certificate <file>",
    key: "client_certificate", secret: true, help: "a client certificate" },
  clientKey: { group: "connection", type: "text", flag: "--client-key <file>", key: "client_key", secret: true,
    help: "the client certificate's key" },
  insecureSkipTlsVerify: { group: "connection", type: "switch", flag: "--insecure-skip-tls-verify", key: "insecure",
    help: "do not verify the server's certificate; also for --url" },
  tlsServerName: { group: "connection", type: "text", flag: "--tls-server-name <name>", key: "tls_server_name",
    help: "the name to expect in the server's certificate" },
  as: { group: "connection", type: "text", flag: "--as <user>",
    help: "a user to impersonate" },
  asGroup: { group: "connection", type: "texts", flag: "--as-group <group>",
    help: "a group to impersonate" },
  asUid: { group: "connection", type: "text", flag: "--as-uid <uid>",
    help: "a uid to impersonate" },
  requestTimeout: { group: "connection", type: "duration", flag: "--request-timeout <duration>",
    help: "how long one request may stall" },
  disableCompression: { group: "connection", type: "switch", flag: "--disable-compression",
    help: "ask for answers that are not compressed" },
} as const satisfies Record<OptionName, OptionDeclaration>;

/** The same as a list. */
export const DECLARATIONS = Object.entries(OPTIONS) as readonly (readonly [OptionName, OptionDeclaration])[];

/** An option's long flag, such as `--filename`, for messages. */
export function longFlagOf(name: OptionName): string {
  const { flag = "" }: OptionDeclaration = OPTIONS[name];
  return /--[\w-]+/.exec(flag)?.[0] ?? name;
}

/** Whether a switch is on until its flag is given. `--no-fail-fast` turns `failFast` off, but `--no-wait` turns `noWait` on. */
export function isOnByDefault(name: OptionName): boolean {
  return longFlagOf(name).startsWith("--no-") && !/^no[A-Z]/.test(name);
}
