import { formatDiagnostic, mistake, parseStatuses } from "@kready/basics";
import type { Policy, Target, WaitOptions as WaitSpec } from "@kready/engine";
import { type Draft, lacks, lacksLayers, lacksTargets } from "../model/draft.ts";
import { longFlagOf } from "../model/option-table.ts";
import type { VerifyOptions, WaitOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { chooseGate } from "./choose-gate.ts";
import { blamingDefaults, defaultsFor, leniencies } from "./folder/defaults.ts";
import { requirePolicy } from "./folder/require-policy.ts";
import { RELEASE_TYPE } from "./helm/release-type.ts";
import { configOf, engineOf, linkLayers, loadLayers } from "./load-layers.ts";
import { parseTargets } from "./parse-targets.ts";
import { replacements } from "./replacements.ts";
import { type Command, millisecondsOf, timingOf } from "./timing.ts";
import { unheededCopies } from "./unheeded-copies.ts";

/** What options come to before any manifest is read or any cluster asked. */
export interface Prepared {
  /** Its targets lack those of `-f` and `-k`. */
  readonly spec: Omit<WaitSpec, "timeout">;
  /** The options that the config has added. The spec has those that are the engine's. */
  readonly defaults: WaitOptions;
  /** What the user must be told before the first request. */
  readonly notices: readonly string[];
  /** The layers of policies above the built-ins. */
  readonly policies: readonly (readonly Policy[])[];
}

const LOG_LINES = {
  /** The lines of each log that `--logs` shows. */
  usual: 10,
  /** The most that `--log-lines` may be. */
  most: 1000,
} as const;

/** Turns options into what the engine waits for. Every mistake in them is a UsageError that names its option. */
export async function prepare(given: Draft, command: Command, surroundings: Surroundings): Promise<Prepared> {
  const layers = await loadLayers(given, surroundings, { defers: true });
  const config = configOf(layers);
  const defaults = defaultsFor(given, command, config);
  const options = { ...given, ...defaults };
  const rules = blamingDefaults(defaults, config, () => rulesOf(options, command));
  checkHostOptions(options);
  if (options.contexts) checkBesideContexts(options);
  if (command === "watch") checkForWatch(options);
  if (command === "verify") checkForVerify(options, rules.once);
  const judging = [...layers, ...requirePolicy(config)];
  const engine = lacksLayers(options) ? linkLayers(judging) : engineOf(judging);
  const gate = await chooseGate(options, layers, surroundings);
  const targets = lacksTargets(options) ? [] : targetsOf(options, command, Boolean(gate ?? options.gate));
  const notices = [
    ...replacements(layers.filter(({ option }) => option === "policyFolder")),
    ...layers.flatMap((layer) => layer.notices ?? []),
    ...unheededCopies(layers, (name) => name === options.gate).map(formatDiagnostic),
    ...leniencies(defaults, config),
  ];
  const { logLines, logs = logLines !== undefined } = options;
  const explaining = { logLines: logs ? (logLines ?? LOG_LINES.usual) : undefined };
  const policies = judging.slice(1).map((layer) => layer.policies);
  return {
    spec: { ...rules, ...explaining, engine, gate, targets, offline: options.local },
    defaults,
    notices,
    policies,
  };
}

function rulesOf(options: WaitOptions, command: Command): Omit<Prepared["spec"], "engine" | "targets"> {
  const { min, allowEmpty, ignore, failFast, strict, ignoreWarnings, local } = options;
  const accept = parseStatuses(options.accept ?? []);
  if (typeof accept === "string") throw new UsageError(`--accept: ${accept}`, "accept");
  if (!isCount(min)) throw new UsageError("--min must be a whole number above 0", "min");
  const settle = millisecondsOf("settle", options);
  const stableFor = millisecondsOf("stableFor", options);
  const degradedFor = millisecondsOf("degradedFor", options);
  const { once, timeout } = timingOf(options, command);
  if (stableFor && !options.noWait && !lacks(options, "timeout", "noWait") && stableFor >= (once ? 0 : timeout)) {
    const problem = local ? "needs a cluster to watch" : "must be shorter than --timeout";
    throw new UsageError(`--stable-for ${problem}`, "stableFor");
  }
  const passing = {
    ...versionRulesOf(options),
    for: options.for,
    accept,
    min,
    allowEmpty,
    ignore,
    strict,
    ignoreWarnings,
  };
  const waiting = { verify: command === "verify" || undefined, once, failFast, settle, stableFor, degradedFor };
  return { ...passing, ...waiting };
}

function versionRulesOf({
  require,
  revision,
  minReady,
}: WaitOptions): Pick<WaitSpec, "require" | "revision" | "minReady"> {
  // A variable that a script has not set must not pass for any revision at all.
  if (revision?.trim() === "") throw new UsageError("--revision is empty", "revision");
  if (minReady !== undefined && !/^([1-9]\d{0,8}|([1-9]\d?|100)%)$/.test(String(minReady))) {
    throw new UsageError("--min-ready must be a whole number above 0, or a percentage such as 80%", "minReady");
  }
  return { require, revision: revision?.trim(), minReady: minReady?.toString() };
}

function isCount(value: number | undefined, most = Infinity): boolean {
  return value === undefined || (Number.isInteger(value) && value > 0 && value <= most);
}

function checkHostOptions(options: WaitOptions): void {
  millisecondsOf("requestTimeout", options);
  if (!isCount(options.logLines, LOG_LINES.most)) {
    throw new UsageError(`--log-lines must be a whole number from 1 to ${LOG_LINES.most}`, "logLines");
  }
  const ignored = (["kubeconfig", "kubeconfigRaw"] as const).find((name) => options[name]);
  if (options.standalone && ignored) {
    throw new UsageError(`standalone reads no kubeconfig, so it cannot be given with ${ignored}`, "standalone");
  }
}

/** These would make every context the same one. */
function checkBesideContexts(options: WaitOptions): void {
  const other = (["context", "cluster", "server", "local", "standalone"] as const).find((name) => options[name]);
  if (other)
    throw new UsageError(
      `--contexts cannot be given with ${other === "standalone" ? other : longFlagOf(other)}`,
      "contexts",
    );
  if (options.contexts?.length === 0 || options.contexts?.includes("")) {
    throw new UsageError("--contexts takes names or globs, such as prod-*,staging", "contexts");
  }
}

function checkForWatch(options: WaitOptions): void {
  const unfit = (["local", "timeout", "logs", "logLines"] as const).find((name) => options[name]);
  if (unfit) throw new UsageError(`a watch does not take ${longFlagOf(unfit)}`, unfit);
}

function checkForVerify({ local, command }: VerifyOptions, once?: boolean): void {
  if (local) throw new UsageError("verify follows a cluster; to judge a file itself, use check --local", "local");
  if (command && !command[0]) throw new UsageError("there is no command after --");
  if (command && once)
    throw new UsageError("a command needs time to run, so it cannot be given with --no-wait or --timeout 0");
}

function targetsOf(options: WaitOptions, command: Command, gated: boolean): Target[] {
  const { namespace, allNamespaces, excludeNamespaces, selector, fieldSelector, all, helmRelease } = options;
  const typed = parseTargets(options, command);
  if (namesItsObjects(options, { typed: typed.length > 0, gated })) {
    return helmRelease ? [{ type: RELEASE_TYPE, names: [helmRelease], namespace, bringsTargets: true }] : [];
  }
  if (typed.length > 0) return typed.map((target) => (target.names ? target : { ...target, excludeNamespaces }));
  if (!gated && lacks(options, "namespace", "gate", "urls", "tcp")) return [];
  if (gated) {
    if (
      options.for?.length ||
      options.require?.length ||
      options.revision ||
      options.min ||
      selector ||
      fieldSelector ||
      excludeNamespaces?.length
    ) {
      const flags = "--for, --require, --revision, --min, --exclude-namespace and selectors";
      throw new UsageError(`${flags} apply to targets such as deploy/web, and there are none`, "targets");
    }
    return [];
  }
  const saysWhere = namespace || allNamespaces || selector || fieldSelector || all;
  if ((command === "wait" || command === "verify") && !saysWhere) {
    const forms = "TYPE/NAME, -n NAMESPACE, -l SELECTOR, -f FILE, -k FOLDER, --helm-release, --gate, --url or --tcp";
    throw new UsageError([mistake("no-target", `say what to wait for: ${forms}`)], "targets");
  }
  const everything = { type: "*", namespace, allNamespaces, excludeNamespaces, selector, fieldSelector };
  return [everything];
}

/** Whether manifests name the objects. Throws a UsageError for what cannot go with them. */
function namesItsObjects(options: WaitOptions, { typed, gated }: { typed: boolean; gated: boolean }): boolean {
  const { local, selector, fieldSelector, allNamespaces, helmRelease } = options;
  const [source, second] = (["files", "kustomize", "helmRelease"] as const).filter((name) => options[name]?.length);
  if (local && (!source || source === "helmRelease"))
    throw new UsageError("--local needs -f FILE or -k FOLDER", "local");
  if (!source) return false;
  const flag = { files: "-f", kustomize: "-k", helmRelease: "--helm-release" }[source];
  if (second) throw new UsageError(`${flag} cannot be given with ${longFlagOf(second)}`, second);
  if (local && (typed || fieldSelector || gated)) {
    throw new UsageError(
      `--local judges what ${flag} holds, so it takes no other targets and no --field-selector`,
      "local",
    );
  }
  if (typed || fieldSelector)
    throw new UsageError(`${flag} cannot be given with other targets or --field-selector`, source);
  if (helmRelease && (selector || allNamespaces)) {
    throw new UsageError("--helm-release is one release in one namespace, so it takes no -l and no -A", source);
  }
  if (helmRelease && !/^[a-z0-9]([a-z0-9.-]{0,51}[a-z0-9])?$/.test(helmRelease)) {
    throw new UsageError('--helm-release takes a name of up to 53 small letters, digits, "-" and "."', source);
  }
  return true;
}
