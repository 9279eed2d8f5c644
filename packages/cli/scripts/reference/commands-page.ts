import { Command, type Option } from "commander";
import { COMMANDS } from "../../src/commands/main.ts";
import { codes, linkTo, page, plain, table } from "./markdown.ts";

/** A flag of a named group, with the commands that take it. */
interface Shared {
  readonly option: Option;
  readonly commands: string[];
}

/** Every command, with its arguments, flags and examples as its help has them. */
export function commandsPage(): string {
  const program = new Command("kready");
  for (const define of Object.values(COMMANDS)) define(program);
  const commands = program.createHelp().visibleCommands(program);
  const ours = commands.filter((command) => command.name() !== "help");
  return page("Commands and flags", "the commands' own help", [
    "Durations are written as in Go: `90s`, `1m30s`, `500ms`. [Concepts](../concepts.md#exit-codes) has the exit codes.",
    table(
      ["Command", "Job"],
      ours.map((command) => [linkTo(command.name(), codes([command.name()])), plain(command.description())]),
    ),
    ...ours.flatMap(commandSection),
    ...Array.from(groupsOf(ours), ([heading, flags]) => groupSection(heading, [...flags.values()])).flat(),
  ]);
}

function commandSection(command: Command): string[] {
  const flags = flagsOf(command);
  const groups = [...new Set(flags.map(groupOf))].filter(Boolean).map((heading) => linkTo(heading));
  const rows = [
    ...command.registeredArguments.map((argument) => [codes([argument.name()]), meaningOf(argument)]),
    ...flags.filter((option) => !groupOf(option)).map((option) => [codes([option.flags]), meaningOf(option)]),
  ];
  return [
    `## ${command.name()}`,
    codes([`kready ${command.name()} ${command.usage()}`]),
    table(["Argument or flag", "Meaning"], rows),
    groups.length > 0 ? `It takes flags from ${groups.join("; ")}.` : "",
    examplesOf(command),
  ];
}

function groupsOf(commands: readonly Command[]): Map<string, Map<string, Shared>> {
  const groups = new Map<string, Map<string, Shared>>();
  for (const command of commands) {
    for (const option of flagsOf(command).filter(groupOf)) {
      const flags = groups.get(groupOf(option)) ?? new Map<string, Shared>();
      const key = option.flags + meaningOf(option);
      flags.set(key, { option, commands: [...(flags.get(key)?.commands ?? []), command.name()] });
      groups.set(groupOf(option), flags);
    }
  }
  return groups;
}

function groupSection(heading: string, flags: readonly Shared[]): string[] {
  const rows = flags.map(({ option, commands }) => [codes([option.flags]), meaningOf(option), codes(commands)]);
  const takers = new Set(rows.map(([, , commands]) => commands));
  if (takers.size > 1) return [`## ${heading}`, table(["Flag", "Meaning", "For"], rows)];
  const short = rows.map((row) => row.slice(0, 2));
  return [`## ${heading}`, `For ${[...takers].join()}.`, table(["Flag", "Meaning"], short)];
}

function flagsOf(command: Command): Option[] {
  return command.options.filter((option) => !option.hidden);
}

function groupOf({ helpGroupHeading = "" }: Option): string {
  return helpGroupHeading.replace(/^Options:$|:$/, "");
}

function meaningOf({ description, argChoices }: Pick<Option, "description" | "argChoices">): string {
  return plain(description) + (argChoices ? `: ${codes(argChoices)}` : "");
}

/** The examples are text after the help, which Commander gives only by writing it. */
function examplesOf(command: Command): string {
  const written: string[] = [];
  command.configureOutput({ writeOut: (text) => written.push(text) }).outputHelp();
  const [, examples] = written.join("").split("Examples:\n");
  return examples ? `\`\`\`sh\n${examples.replace(/^ +/gm, "").trim()}\n\`\`\`` : "";
}
