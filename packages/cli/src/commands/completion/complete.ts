import { STATUSES } from "@kready/basics";
import type { Command, Option } from "commander";
import type { WaitOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { FORMATS } from "../../output/render.ts";
import { optionsOf } from "../flags.ts";
import { normaliseArguments } from "../normalise-arguments.ts";
import { createLookups, type Lookups } from "./lookups.ts";

/** What may come next: some words, or the name of a file. */
type Candidates = readonly string[] | "files";

/** kubectl's directives to a shell. */
const DIRECTIVES = { files: 0, words: 4, unfinished: 6 } as const;

/** A shell puts a candidate on the command line as it is, so a name from a cluster must need no quotes. */
const PLAIN = /^[\w.,:@/=+-]+$/;

const VALUES: Readonly<Record<string, (lookups: Lookups) => Candidates | Promise<Candidates>>> = {
  accept: () => STATUSES,
  for: () => ["condition=", "jsonpath=", "cel=", "create", "delete"],
  report: () => FORMATS.map((format) => `${format}=`),
  gate: (lookups) => lookups.gates(),
  only: (lookups) => lookups.checks(),
  skip: (lookups) => lookups.checks(),
  context: (lookups) => lookups.contexts(),
  contexts: (lookups) => lookups.contexts(),
  namespace: (lookups) => lookups.names("namespaces"),
  "exclude-namespace": (lookups) => lookups.names("namespaces"),
  "helm-release": (lookups) => lookups.releases(),
};

/** Prints what the last of `words` may become, as kubectl asks of a plugin. What goes wrong gives no candidates. */
export async function complete(words: readonly string[], program: Command, terminal: Terminal): Promise<number> {
  const last = words.at(-1)?.trim() ?? "";
  const [, flag, partial = last] = /^(-[^=]+)=(.*)$/s.exec(last) ?? [];
  const before = [...words.slice(0, -1), ...(flag ? [flag] : [])];
  const found = await candidatesAfter(before, partial, program, terminal).catch((): Candidates => []);
  const fitting =
    found === "files" ? [] : [...new Set(found)].filter((word) => word.startsWith(partial) && PLAIN.test(word));
  const isUnfinished = fitting.some((word) => /[=/]$/.test(word));
  const directive = found === "files" ? "files" : isUnfinished ? "unfinished" : "words";
  terminal.stdout.write(`${[...fitting, `:${DIRECTIVES[directive]}`].join("\n")}\n`);
  return 0;
}

async function candidatesAfter(
  before: readonly string[],
  partial: string,
  program: Command,
  terminal: Terminal,
): Promise<Candidates> {
  const help = program.createHelp();
  const [name, ...rest] = normaliseArguments(before, program);
  const command = program.commands.find((each) => each.name() === name);
  if (!command)
    return partial.startsWith("-") ? ["--help", "--version"] : help.visibleCommands(program).map((each) => each.name());
  const awaited = command.options.find(
    ({ long, short, required }) => required && [long, short].includes(rest.at(-1) ?? ""),
  );
  if (!awaited && partial.startsWith("-")) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);

  command.configureOutput({ writeErr: () => {} });
  const { operands } = command.parseOptions(awaited ? rest.slice(0, -1) : rest);
  const options: WaitOptions = optionsOf(command);
  const lookups = createLookups(options, terminal);
  try {
    return await (awaited ? valuesOf(awaited, partial, lookups) : operandsOf(command, operands, partial, lookups));
  } finally {
    await lookups.close();
  }
}

async function valuesOf(option: Option, partial: string, lookups: Lookups): Promise<Candidates> {
  const isPath = /\b(file|path|folder)>/.test(option.flags);
  const source = VALUES[option.name()];
  if (isPath && (!source || /[./]/.test(partial))) return "files";
  const values = option.argChoices ?? (await source?.(lookups)) ?? [];
  return values === "files" ? values : afterComma(partial, values);
}

async function operandsOf(
  command: Command,
  operands: readonly string[],
  partial: string,
  lookups: Lookups,
): Promise<Candidates> {
  const [argument, next] = command.registeredArguments;
  if (operands.length > 0 && next?.name() === "policies") return lookups.documents();
  if (argument?.argChoices) return operands.length === 0 ? argument.argChoices : [];
  if (argument?.name() === "paths") return "files";
  if (argument?.name() === "name") return lookups.documents();
  if (!argument) return [];
  const [first] = operands;
  if (first !== undefined && !first.includes("/")) return lookups.names(first);
  const [type = "", name] = partial.split("/");
  if (name !== undefined) return (await lookups.names(type)).map((each) => `${type}/${each}`);
  const types = await lookups.types();
  return first === undefined ? afterComma(partial, types) : types.map((each) => `${each}/`);
}

/** The candidates for the last item of a list, each after the items before it. */
function afterComma(partial: string, values: readonly string[]): string[] {
  const head = partial.slice(0, partial.lastIndexOf(",") + 1);
  return values.map((value) => head + value);
}
