import { type OptionDiagnostic, validateOptions } from "kready";
import type { Diagnostic, Values } from "../protocol/contract.ts";
import { isKnown, isValues, UNKNOWN } from "../protocol/values.ts";
import { looseKeysOf } from "./connection.ts";
import { diagnosticsOf, mistakesIn } from "./diagnostics-of.ts";
import type { Host } from "./host.ts";
import { INPUTS } from "./inputs.ts";
import { optionsOf } from "./options-of.ts";

const TARGET_KEYS = INPUTS.filter(({ group }) => group === "targets").map(({ key }) => key);
const POLICY_KEYS = INPUTS.filter(({ group }) => group === "policies").map(({ key }) => key);
const GATE_KEYS = ["gate", "only", "skip", "set", "set_wo", "values"];
const AIM_KEYS = ["targets", "files", "url", "tcp", "for", "only"];
const PARAM_KEYS = ["set", "set_wo", "values"];

/** For an unknown input whose absence could be a mistake, a value that cannot be. */
const STAND_INS: Values = { namespace: "default", timeout: "10000h", allow_exec: true, no_wait: true };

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
  const found = await validateOptions(optionsOf(knownPartOf(config), {}, host));
  const unread = found.filter(({ code }) => code === "unreadable-file");
  if (unread.length === 0) return found.filter((mistake) => !mayPassOnceKnown(mistake, config));
  // The same apply may write the file, so it is as good as unknown.
  const keys = INPUTS.filter(({ option }) => unread.some((each) => each.option === option)).map(({ key }) => key);
  if (keys.every((key) => config[key] === UNKNOWN || config[key] === undefined)) return found;
  const rest = await mistakesOf({ ...config, ...Object.fromEntries(keys.map((key) => [key, UNKNOWN])) }, host);
  return [...unread.map((each) => ({ ...each, severity: "warning" as const })), ...rest];
}

/** The block without what is unknown, and without what can be judged only beside that. */
function knownPartOf(config: Values): Values {
  const known = Object.entries(config).map(([key, value]) => [key, isKnown(value) ? value : partOf(key, value)]);
  const part: Record<string, unknown> = Object.fromEntries(known);

  const isGateOpen = lacks(config, ["gate", ...POLICY_KEYS]) && config.gate !== null;
  if (isGateOpen) for (const key of GATE_KEYS) part[key] = null;
  if (lacks(config, ["only", "skip"])) part.allow_exec = true;

  const areTargetsOpen = lacks(
    config,
    TARGET_KEYS.filter((key) => key !== "namespace"),
  );
  const isOnlyAimOpen = (isGateOpen || lacks(config, ["url", "tcp"])) && !TARGET_KEYS.some((key) => config[key]);
  if (areTargetsOpen || isOnlyAimOpen) {
    for (const key of TARGET_KEYS) part[key] = null;
    part.targets = ["pod/any"];
  }
  return part;
}

/** The known items of a list or a map, or a stand-in. */
function partOf(key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.filter(isKnown);
  if (isValues(value)) return Object.fromEntries(Object.entries(value).filter(([, each]) => isKnown(each)));
  return STAND_INS[key] ?? null;
}

/** Whether an unknown value, or a variable that only the apply has, may yet mend a mistake. */
function mayPassOnceKnown({ code, option, message }: OptionDiagnostic, config: Values): boolean {
  if (code === "bad-param" && message.includes("needs a value"))
    return lacks(config, PARAM_KEYS) || message.includes(", or set ");
  if (code === "bad-check" || code === "nothing-to-judge" || option === "allowExec") return lacks(config, GATE_KEYS);
  // A mistake between layers, such as an `extends` that finds nothing.
  return option === "policies" && lacks(config, ["gate", ...POLICY_KEYS]);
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
  return AIM_KEYS.filter((key) => Array.isArray(config[key]) && config[key].some(isBlank)).map((key) => ({
    severity: "error",
    summary: `Invalid ${key}`,
    detail: `\`${key}\` has an empty item. To leave such items out, use compact().`,
    path: [key],
  }));
}

function lacks(config: Values, keys: readonly string[]): boolean {
  return keys.some((key) => !isKnown(config[key]));
}
