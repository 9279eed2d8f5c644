import { asMap, asText, type JsonMap } from "@kready/basics";
import type { Surroundings } from "../../model/surroundings.ts";
import { scoped } from "../../system/abort.ts";
import { runProgram } from "../../system/program/run-program.ts";
import { ClusterError } from "../cluster-error.ts";
import type { Plugin } from "../config/settings.ts";
import { MAX_PLUGIN_BYTES } from "../limits.ts";
import type { Credential } from "./credential.ts";

/** What a run needs beside the plugin. `timeout` is in milliseconds. */
export interface PluginRun {
  readonly surroundings: Surroundings;
  readonly signal: AbortSignal;
  readonly timeout: number;
}

/** Runs a credential plugin, without a shell or a terminal. It is killed on abort. Its stdout is never quoted. */
export async function runPlugin(plugin: Plugin, run: PluginRun): Promise<Credential> {
  if (plugin.needsTerminal) throw failure(plugin, "needs a terminal (interactiveMode: Always), which it is not given");
  const { kind, apiVersion, status } = parse(await outputOf(plugin, run));
  if (kind !== "ExecCredential" || apiVersion !== plugin.apiVersion) {
    throw failure(plugin, `did not print an ExecCredential of ${plugin.apiVersion}`);
  }
  const field = (name: string) => asText(asMap(status)[name]) || undefined;
  const [token, cert, key] = [field("token"), field("clientCertificateData"), field("clientKeyData")];
  if (!token && !(cert && key)) throw failure(plugin, "gave neither a token nor a certificate with its key");
  const expires = Date.parse(field("expirationTimestamp") ?? "") || undefined;
  return { authorization: token && `Bearer ${token}`, cert, key, expires };
}

async function outputOf(plugin: Plugin, { surroundings, signal, timeout }: PluginRun): Promise<string> {
  const { apiVersion, cluster } = plugin;
  const info = JSON.stringify({ kind: "ExecCredential", apiVersion, spec: { cluster, interactive: false } });
  const env = { ...surroundings.env, ...plugin.env, KUBERNETES_EXEC_INFO: info };
  const options = { cwd: surroundings.cwd, env, maxBytes: MAX_PLUGIN_BYTES, mode: "attached" } as const;
  const result = await scoped([signal, AbortSignal.timeout(timeout)], (scope) =>
    runProgram(plugin.command, plugin.args, { ...options, signal: scope }),
  ).catch(() => {
    signal.throwIfAborted();
    throw failure(plugin, `did not finish within ${timeout / 1000} s`);
  });
  if (result.type === "exited" && result.exitCode === 0) return result.stdout;
  const problem = result.type === "exited" ? `exited with code ${result.exitCode}` : result.problem;
  const said = result.type === "not-found" ? (plugin.installHint ?? "") : result.stderr;
  throw failure(plugin, problem + lastWords(said, plugin));
}

/** The end of stderr on one line, without the secrets that the kubeconfig handed to the plugin. */
function lastWords(stderr: string, { env, args }: Plugin): string {
  const flags = args.map((arg, index) => /^(-[^=]*)=(.*)$/.exec(arg)?.slice(1) ?? [args[index - 1] ?? "", arg]);
  const words = [...Object.entries(env), ...flags.filter(([name]) => name?.startsWith("-"))]
    .flatMap(([name = "", value]) => (value && /secret|token|password|key/i.test(name) ? [value] : []))
    .reduce((text, secret) => text.replaceAll(secret, "***"), stderr)
    .replace(/\s+/g, " ")
    .trim();
  return words && `: ${words.slice(-400)}`;
}

function parse(stdout: string): JsonMap {
  try {
    return asMap(JSON.parse(stdout));
  } catch {
    return {};
  }
}

function failure({ command }: Plugin, problem: string): ClusterError {
  return new ClusterError("forbidden", `the credential plugin ${command} ${problem}`);
}
