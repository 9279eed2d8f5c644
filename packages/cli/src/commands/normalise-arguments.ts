import type { Command, Option } from "commander";
import { UsageError } from "../model/usage-error.ts";
import { whenFalse } from "./flags.ts";

const OF_THE_PROGRAM = ["-h", "--help", "-V", "--version"];

/** The hidden flag that carries each word after `--`, which commander would mix with the targets. */
export const WORD_OF_COMMAND = "--command-word";

/**
 * Rewrites what kubectl takes and commander does not: flags before the command, `-n=shop` and `--all=true`. A flag
 * that will be refused loses its value, which commander would print and which may be a credential.
 */
export function normaliseArguments(args: readonly string[], program: Command): string[] {
  const options = program.commands.flatMap((command) => command.options);
  const isValue = (index: number): boolean => !!find(options, args[index - 1])?.required && !isValue(index - 1);
  const isFlag = (word: string, index: number): boolean => /^-./.test(word) && !isValue(index);
  const at = args.findIndex((word, index) => !word.startsWith("-") && !isValue(index));
  const own = program.commands.find((command) => command.name() === args[at])?.options;
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const wraps = at < end && !!find(own ?? [], WORD_OF_COMMAND);
  const rest = args.flatMap((word, index) => {
    if (index === at) return [];
    if (wraps && index === end)
      return (index < args.length - 1 ? args.slice(index + 1) : [""]).map((each) => `${WORD_OF_COMMAND}=${each}`);
    if (wraps && index > end) return [];
    return index < end && isFlag(word, index) ? rewrite(word, own ?? options) : [word];
  });
  // What follows an unknown flag may be its value, and no command.
  const before = args[at - 1] ?? "";
  const mayBeValue = !own && isFlag(before, at - 1) && !find(options, before) && !before.includes("=");
  return at < 0 || mayBeValue ? rest : [args[at] as string, ...rest];
}

function find(options: readonly Option[], flag: string | undefined): Option | undefined {
  return options.find(({ long, short }) => flag !== undefined && (flag === long || flag === short));
}

function rewrite(word: string, options: readonly Option[]): string[] {
  const [, flag = word, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
  const option = find(options, flag);
  if (OF_THE_PROGRAM.includes(word) || (option && value === undefined)) return [word];
  if (option?.required) return [`${option.long}=${value}`];
  if (option) return value === "true" ? [flag] : value === "false" ? whenFalse(option, options) : [`${flag}=…`];
  if (flag.startsWith("--")) return [flag];
  if (value !== undefined && find(options, `-${flag}`)) throw new UsageError(`${flag} needs two dashes: -${flag}`);
  // A short flag may have its value attached, as in `-lapp=web`.
  return find(options, word.slice(0, 2)) ? [word] : [word.slice(0, 2)];
}
