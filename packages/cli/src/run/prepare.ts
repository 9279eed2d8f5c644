import { parseDuration, parseStatuses } from "@kready/basics";
import type { Target, WaitOptions as WaitSpec } from "@kready/engine";
import type { Duration, WaitOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { chooseGate, isGateFile } from "./choose-gate.ts";
import { fileTargets } from "./file-targets.ts";
import { engineOf, loadLayers } from "./load-layers.ts";
import { parseTargets } from "./parse-targets.ts";

/** Which of the two calls is being made. */
export type Command = "check" | "wait";

const DEFAULT_TIMEOUT = "5m";
const ONE_LOOK = 10_000;
/** What kubectl makes of a negative timeout. */
const WEEK = 7 * 24 * 3_600_000;

/** Milliseconds from a duration option. Throws a UsageError that names the flag. */
export function millisecondsOf(flag: string, duration: Duration | undefined): number | undefined {
  const value = typeof duration === "string" ? (parseDuration(duration.trim()) ?? Number.NaN) : duration;
  if (Number.isNaN(value) || (value !== undefined && value < 0 && flag !== "--timeout")) {
    throw new UsageError(`${flag} must be a duration with a unit, such as 90s or 5m, not "${duration}"`);
  }
  return value;
}

/** Whether to look just once, and the deadline from the start. */
export function timingOf(options: WaitOptions, command: Command): { once: boolean; timeout: number } {
  const given = millisecondsOf("--timeout", options.timeout ?? DEFAULT_TIMEOUT) as number;
  const timeout = given < 0 ? WEEK : given;
  if (timeout === 0 || options.noWait) return { once: true, timeout: Math.min(timeout || ONE_LOOK, ONE_LOOK) };
  return { once: command === "check" || !!options.local, timeout };
}

/** Turns options into what the engine waits for. Every mistake in them is a UsageError, before anything is asked. */
export async function prepare(
  options: WaitOptions,
  command: Command,
  surroundings: Surroundings,
): Promise<Omit<WaitSpec, "timeout">> {
  const { min, allowEmpty, ignore, failFast, local, gate: named, policies = [] } = options;
  const accept = parseStatuses(options.accept ?? []);
  if (typeof accept === "string") throw new UsageError(`--accept: ${accept}`);
  if (min !== undefined && !(Number.isInteger(min) && min > 0))
    throw new UsageError("--min must be a whole number above 0");
  const stableFor = millisecondsOf("--stable-for", options.stableFor);
  const degradedFor = millisecondsOf("--degraded-for", options.degradedFor);
  const { once, timeout } = timingOf(options, command);
  if (stableFor && !options.noWait && stableFor >= (once ? 0 : timeout)) {
    throw new UsageError(`--stable-for ${local ? "needs a cluster to watch" : "must be shorter than --timeout"}`);
  }

  const layers = await loadLayers(isGateFile(named) ? [...policies, named] : policies, surroundings);
  const engine = engineOf(layers);
  const gate = await chooseGate(options, layers, surroundings);
  if (local) checkLocal(options, gate !== undefined);
  const targets = local ? [] : await targetsOf(options, command, gate !== undefined, surroundings);
  const rules = { for: options.for, accept, min, allowEmpty, ignore, failFast, stableFor, degradedFor };
  return { ...rules, engine, gate, targets, once, offline: local };
}

function checkLocal({ files, targets, fieldSelector }: WaitOptions, gated: boolean): void {
  if (!files?.length) throw new UsageError("--local needs -f FILE");
  if (targets?.length || fieldSelector || gated) {
    throw new UsageError("--local judges what -f holds, so it takes no other targets and no --field-selector");
  }
}

async function targetsOf(
  options: WaitOptions,
  command: Command,
  gated: boolean,
  surroundings: Surroundings,
): Promise<Target[]> {
  const { files, namespace, allNamespaces, selector, fieldSelector } = options;
  const typed = parseTargets(options, command);
  if (files?.length) {
    if (typed.length > 0 || fieldSelector)
      throw new UsageError("-f cannot be given with other targets or --field-selector");
    return fileTargets(options, surroundings);
  }
  if (typed.length > 0) return typed;
  if (gated) {
    const stray = options.for?.length || options.min || selector || fieldSelector;
    if (stray)
      throw new UsageError("--for, --min and selectors apply to targets such as deploy/web, and there are none");
    return [];
  }
  if (command === "check") return [{ type: "*", namespace, allNamespaces, selector, fieldSelector }];
  throw new UsageError("say what to wait for: TYPE/NAME, TYPE -l SELECTOR, -f FILE, --gate, --url or --tcp");
}
