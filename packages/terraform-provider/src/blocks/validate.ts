import { type OptionDiagnostic, validateOptions, type WaitOptions } from "kready";
import type { Diagnostic, Values } from "../protocol/contract.ts";
import { isKnown, isValues, UNKNOWN } from "../protocol/values.ts";
import { looseKeysOf } from "./connection.ts";
import { diagnosticsOf, mistakesIn } from "./diagnostics-of.ts";
import type { Host } from "./host.ts";
import { inputsOf } from "./inputs.ts";
import { optionsOf } from "./options-of.ts";

const INPUTS = inputsOf("subject", "tuning");

/** The lists of which each item is something more to wait for. */
const AIMS = INPUTS.filter(
  ({ key, type, group }) => ["targets", "files", "only"].includes(key) || (type === "texts" && group !== "policies"),
);

/**
 * The mistakes in what is known of a block. The client asks again as it learns more: in the plan, and in the apply.
 * The connection is left for when a wait is planned, so that one that has gone bad cannot block a destroy.
 */
export async function validate(config: Values, host: Host): Promise<readonly Diagnostic[]> {
  if (config.enabled === false) return [];
  const mistakes = await mistakesOf(config, host).catch(mistakesIn);
  const written = { config, connection: { values: {} } };
  return [...twoConnections(config), ...blankItems(config), ...diagnosticsOf(mistakes, written, host)];
}

async function mistakesOf(config: Values, host: Host): Promise<readonly OptionDiagnostic[]> {
  const known = Object.fromEntries(Object.entries(config).map(([key, value]) => [key, knownPartOf(value)]));
  const found = await validateOptions(optionsOf(known, {}, host), unknownOptions(config));
  const unread = found.filter(({ code }) => code === "unreadable-file");
  // The same apply may write the file, so it is as good as unknown.
  const later = INPUTS.filter(({ key, option }) => known[key] && unread.some((each) => each.option === option));
  if (later.length === 0) return found;
  const rest = await mistakesOf({ ...config, ...Object.fromEntries(later.map(({ key }) => [key, UNKNOWN])) }, host);
  return [...unread.map((each) => ({ ...each, severity: "warning" as const })), ...rest];
}

/** A value, or the known items of a list or a map. */
export function knownPartOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter(isKnown);
  if (isValues(value)) return Object.fromEntries(Object.entries(value).filter(([, each]) => isKnown(each)));
  return value === UNKNOWN ? null : value;
}

/** The environment is always among them, since the apply may run in another. */
function unknownOptions(config: Values): (keyof WaitOptions)[] {
  const values: Values = { ...config, set: [config.set, config.set_wo] };
  return ["env", ...INPUTS.filter(({ key }) => !isKnown(values[key])).map(({ option }) => option)];
}

function twoConnections(config: Values): Diagnostic[] {
  const loose = looseKeysOf(config).find((key) => isKnown(config[key]));
  if (!isValues(config.cluster) || loose === undefined) return [];
  const detail = `Move \`${loose}\` into the cluster block, or give the whole connection without one.`;
  return [{ severity: "error", summary: "Two connections", detail, path: [loose] }];
}

/** An item that came out empty would be dropped, and the wait would pass without what it stood for. */
function blankItems(config: Values): Diagnostic[] {
  const isBlank = (item: unknown): boolean => item === null || (typeof item === "string" && item.trim() === "");
  return AIMS.filter(({ key }) => Array.isArray(config[key]) && config[key].some(isBlank)).map(({ key }) => ({
    severity: "error",
    summary: `Invalid ${key}`,
    detail: `\`${key}\` has an empty item. To leave such items out, use compact().`,
    path: [key],
  }));
}
