import { asMap, asText, type JsonMap } from "@kready/basics";
import { JSON_SCHEMA, load } from "js-yaml";
import type { Surroundings } from "../../model/surroundings.ts";
import { scoped } from "../../system/abort.ts";
import { LONGEST_TIMER } from "../../system/longest-timer.ts";
import { runProgram } from "../../system/program/run-program.ts";
import { LoginError } from "../cluster-error.ts";
import type { Plugin } from "../config/settings.ts";
import { MAX_PLUGIN_BYTES } from "../limits.ts";
import type { Credential } from "./credential.ts";
import { createSecretFilter } from "./secret-filter.ts";

/** What a run needs beside the plugin. `timeout` is in milliseconds. */
export interface PluginRun {
  readonly surroundings: Surroundings;
  readonly signal: AbortSignal;
  readonly timeout: number;
  /** Is given stderr as it comes, without the kubeconfig's secrets. */
  onStderr(text: string): void;
}

/** The plugin's program is not there. */
export class PluginNotFound extends LoginError {}

/** Runs a credential plugin, without a shell. It is killed on abort. Its stdout is never quoted. */
export async function runPlugin(plugin: Plugin, run: PluginRun): Promise<Credential> {
  const { kind = "ExecCredential", apiVersion, status } = parse(await outputOf(plugin, run));
  if (kind !== "ExecCredential" || apiVersion !== plugin.apiVersion) {
    throw failure(plugin, `did not print an ExecCredential of ${plugin.apiVersion}`);
  }
  const field = (name: string) => asText(asMap(status)[name]) || undefined;
  const [token, cert, key] = [field("token"), field("clientCertificateData"), field("clientKeyData")];
  if (!token && !(cert && key)) throw failure(plugin, "gave neither a token nor a certificate with its key");
  const expires = Date.parse(field("expirationTimestamp") ?? "") || undefined;
  return { authorization: token && `Bearer ${token}`, cert, key, expires };
}

async function outputOf(plugin: Plugin, { surroundings, signal, timeout, onStderr }: PluginRun): Promise<string> {
  const { apiVersion, cluster, interactiveMode } = plugin;
  const interactive = interactiveMode !== "Never" && surroundings.pluginTerminal?.canRead() === true;
  if (interactiveMode === "Always" && !interactive) {
    throw failure(plugin, "needs a terminal (interactiveMode: Always), but standard input is not one, or is in use");
  }
  const info = JSON.stringify({ kind: "ExecCredential", apiVersion, spec: { cluster, interactive } });
  const filter = createSecretFilter(plugin);
  let stderr = "";
  const show = (text: string): void => {
    stderr = (stderr + text).slice(-MAX_PLUGIN_BYTES);
    if (text !== "") onStderr(text);
  };
  const result = await scoped([signal, AbortSignal.timeout(Math.ceil(Math.min(timeout, LONGEST_TIMER)))], (scope) =>
    runProgram(plugin.command, plugin.args, {
      cwd: surroundings.cwd,
      env: { ...surroundings.env, ...plugin.env, KUBERNETES_EXEC_INFO: info },
      signal: scope,
      maxBytes: MAX_PLUGIN_BYTES,
      mode: interactive ? "interactive" : "attached",
      onStderr: (text) => show(filter.push(text)),
    }),
  ).catch(() => {
    signal.throwIfAborted();
    throw failure(plugin, `did not finish within ${timeout / 1000} s${lastWords(stderr)}`);
  });
  show(filter.flush());
  if (result.type === "not-found") {
    throw new PluginNotFound(failure(plugin, result.problem + lastWords(plugin.installHint ?? "")).message);
  }
  if (result.type === "exited" && result.exitCode === 0) return result.stdout;
  const problem = result.type === "exited" ? `exited with code ${result.exitCode}` : result.problem;
  throw failure(plugin, problem + lastWords(stderr));
}

/** The end of a text on one line, after a colon. */
export function lastWords(text: string): string {
  const words = text.replace(/\s+/g, " ").trim();
  return words && `: ${words.slice(-400)}`;
}

/** JSON or YAML, as kubectl takes either. */
function parse(stdout: string): JsonMap {
  try {
    return asMap(load(stdout, { schema: JSON_SCHEMA, json: true }));
  } catch {
    return {};
  }
}

function failure({ command }: Plugin, problem: string): LoginError {
  return new LoginError(`the credential plugin ${command} ${problem}`);
}
