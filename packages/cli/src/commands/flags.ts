import { type Command, Option } from "commander";
import {
  DECLARATIONS,
  isOnByDefault,
  OPTIONS,
  type OptionDeclaration,
  type OptionName,
} from "../model/option-table.ts";
import type { WaitOptions } from "../model/options.ts";
import { UsageError } from "../model/usage-error.ts";

type Group = OptionDeclaration["group"];

const HEADINGS: Readonly<Record<Group, string>> = {
  targets: "Targets:",
  policies: "Policies:",
  passing: "What passes:",
  waiting: "What passes:",
  causes: "Output:",
  gates: "Gates:",
  clusters: "Several clusters:",
  connection: "Connection, as for kubectl:",
};

/** kubectl's flags that change nothing here, and are taken so that a command line can move over. */
const INERT: Partial<Record<Group, readonly [flag: string, why: string]>> = {
  targets: ["-R, --recursive", "folders are always read to any depth"],
  connection: ["--cache-dir <folder>", "nothing is cached"],
};

/** Collects a flag that may be repeated. */
export const repeated = (value: string, before: readonly string[] = []): string[] => [...before, value];

/** Collects a flag that may be repeated, or list its values with commas. */
const listed = (value: string, before: readonly string[] = []): string[] => [
  ...before,
  ...value.split(",").map((item) => item.trim()),
];

/** Whether a flag collects its values. */
export function isRepeatable({ parseArg }: Option): boolean {
  return parseArg === repeated || parseArg === listed;
}

/** Other flags take their last value, but a target that was dropped would look as if it had passed. */
const ONLY_ONCE: Partial<Record<OptionName, string>> = {
  gate: "--gate can be given once; to join gates, write one that extends the other",
  kustomize: "-k can be given once; to join kustomizations, write one that lists both",
  helmRelease: "--helm-release can be given once; wait for one release after the other",
};

/** The flags that undo a switch which a config has among its defaults. */
const OPPOSITES: Partial<Record<OptionName, string>> = {
  strict: "--no-strict",
  allowEmpty: "--no-allow-empty",
  failFast: "--fail-fast",
};

/** The arguments that say a switch is false: its opposite, if it has one among these options. */
export function whenFalse(option: Option, options: readonly Option[]): string[] {
  const isOpposite = (other: Option): boolean =>
    other.attributeName() === option.attributeName() && other.negate !== option.negate;
  return options
    .filter(isOpposite)
    .slice(0, 1)
    .map((other) => `--${other.name()}`);
}

const COLLECTORS: Partial<Record<OptionDeclaration["type"], typeof repeated>> = {
  list: listed,
  texts: repeated,
  paths: repeated,
  params: repeated,
};

/** Adds the flags of whole groups of options, each under its heading. */
export function addGroups(command: Command, ...groups: readonly Group[]): Command {
  for (const group of groups) {
    addFlags(command, ...DECLARATIONS.flatMap(([name, declared]) => (declared.group === group ? [name] : [])));
    const inert = INERT[group];
    if (inert) command.addOption(new Option(...inert).hideHelp());
  }
  return command;
}

/** Adds the flags of single options. */
export function addFlags(command: Command, ...names: readonly OptionName[]): Command {
  for (const name of names) {
    const declared: OptionDeclaration = OPTIONS[name];
    if (declared.flag) command.addOption(flagOf(name, declared, declared.flag).helpGroup(HEADINGS[declared.group]));
    if (OPPOSITES[name]) command.addOption(new Option(OPPOSITES[name]).hideHelp());
  }
  return command;
}

function flagOf(name: OptionName, { type, help }: OptionDeclaration, flag: string): Option {
  const collect = COLLECTORS[type];
  if (collect) return new Option(flag, `${help}; repeatable`).argParser(collect);
  const option = new Option(flag, isOnByDefault(name) ? `do not ${help}` : help);
  const refusal = ONLY_ONCE[name];
  if (!refusal) return option;
  return option.argParser((value, before) => {
    if (before !== undefined) throw new UsageError(refusal, name);
    return value;
  });
}

/** The library's options from a command's arguments and flags. */
export function optionsOf(command: Command): WaitOptions {
  const given = DECLARATIONS.flatMap(([name, { flag, type }]) => {
    const attribute = flag && new Option(flag).attributeName();
    if (!attribute || command.getOptionValueSource(attribute) !== "cli") return [];
    const value = command.getOptionValue(attribute);
    if (type === "switch") return [[name, /^no[A-Z]/.test(name) ? !value : value]];
    return [[name, type === "count" ? Number(value) : type === "params" ? paramsOf(value) : value]];
  });
  const options: WaitOptions = Object.fromEntries(given);
  const { namespace, requestTimeout } = options;
  return {
    ...options,
    targets: command.args,
    namespace: namespace || undefined,
    // As for kubectl, a bare number is seconds.
    requestTimeout: /^\d+$/.test(String(requestTimeout)) ? `${requestTimeout}s` : requestTimeout,
  };
}

function paramsOf(pairs: readonly string[]): Record<string, string> {
  const entries = pairs.map((pair): [string, string] => {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    // The text may be a secret whose name was forgotten.
    if (name === undefined) throw new UsageError("--set takes NAME=VALUE", "set");
    return [name, value];
  });
  // A value that was dropped, such as one of several nodes, would look as if it had passed.
  const params = Object.fromEntries(entries);
  const twice = entries.find(([name, value]) => params[name] !== value)?.[0];
  if (twice !== undefined)
    throw new UsageError(`--set gives ${twice} two values; give one, or a list with commas`, "set");
  return params;
}
