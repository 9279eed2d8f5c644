import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { asMap, asText, type JsonMap } from "@kready/basics";
import type { Surroundings } from "../../model/surroundings.ts";
import { ClusterError } from "../cluster-error.ts";
import type { Plugin } from "../config/settings.ts";
import { MAX_PLUGIN_BYTES } from "../limits.ts";
import { scoped } from "../shared-task.ts";
import { readBody } from "../transport/read-body.ts";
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
  const child = spawn(plugin.command, plugin.args, {
    cwd: surroundings.cwd,
    env: { ...surroundings.env, ...plugin.env, KUBERNETES_EXEC_INFO: info },
    stdio: ["ignore", "pipe", "pipe"],
    windowsHide: true,
  });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-MAX_PLUGIN_BYTES);
  });
  const closed = new Promise((resolve) => child.once("close", resolve));

  async function finish(scope: AbortSignal): Promise<string> {
    const [stdout, [code, killer]] = await Promise.all([readBody(child.stdout, MAX_PLUGIN_BYTES), once(child, "exit")]);
    if (code === 0) return stdout;
    // A process that the plugin left behind may hold stderr open for good.
    await Promise.race([closed, sleep(200, undefined, { signal: scope })]);
    throw new Error(killer ? `was ended by ${killer}` : `exited with code ${code}`);
  }
  async function expire(scope: AbortSignal): Promise<never> {
    await sleep(timeout, undefined, { signal: scope });
    throw new Error(`did not finish within ${timeout / 1000} s`);
  }

  try {
    return await scoped([signal], (scope) => Promise.race([finish(scope), expire(scope)]));
  } catch (error) {
    signal.throwIfAborted();
    throw failure(plugin, problemOf(error as NodeJS.ErrnoException, plugin) + lastWords(stderr, plugin));
  } finally {
    child.kill("SIGKILL");
    child.stdout.destroy();
    child.stderr.destroy();
  }
}

function problemOf(error: NodeJS.ErrnoException, { installHint }: Plugin): string {
  if (error.code === "ENOENT")
    return `was not found${installHint ? `: ${installHint.replace(/\s+/g, " ").trim()}` : ""}`;
  if (error instanceof ClusterError) return `printed more than the limit of ${MAX_PLUGIN_BYTES / 2 ** 20} MiB`;
  return error.code ? `could not be started (${error.code})` : error.message;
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
