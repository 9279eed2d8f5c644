import type { Command, Option } from "commander";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { expandHome } from "../expand-home.ts";
import { isRepeatable, whenFalse } from "../flags.ts";
import { WORD_OF_COMMAND } from "../normalise-arguments.ts";

/** The inputs of action.yml: `command`, `targets`, `deploy`, and each flag of `wait` by its long name. */
export function inputsOf(wait: Command): Record<string, { description: string }> {
  const inputs = flagsOf(wait).map((option) => {
    const help = option.description.replace("; repeatable", "; one to a line");
    const note = option.argChoices ? `: ${option.argChoices.join(", ")}` : option.required ? "" : " (true or false)";
    return [option.name(), { description: help + note }];
  });
  const targets = { description: "as for kubectl, separated by white space: deploy/web job/migrate" };
  const command = { description: "verify or wait; the default is verify if there is a deploy, and else wait" };
  const deploy = {
    description:
      "for verify, the command that makes the deploy: split at white space, and quotes mean nothing; if an argument has a space, write one word to a line",
  };
  return { command, targets, deploy, ...Object.fromEntries(inputs) };
}

/** The command that a runner's variables ask for. */
export function commandOf(env: Surroundings["env"]): "wait" | "verify" {
  const name = inputOf(env, "command") || (inputOf(env, "deploy") ? "verify" : "wait");
  if (name !== "wait" && name !== "verify") throw new UsageError("the input command must be verify or wait");
  if (name === "wait" && inputOf(env, "deploy")) throw new UsageError("the input deploy is only for verify");
  return name;
}

/** Its arguments. No shell reads them. */
export function argumentsOf(wait: Command, env: Surroundings["env"]): string[] {
  const input = (name: string): string => inputOf(env, name);
  const flags = flagsOf(wait).flatMap((option) => {
    const text = input(option.name());
    if (text === "") return [];
    if (!option.required) return isOn(option.name(), text) ? [`--${option.name()}`] : whenFalse(option, wait.options);
    const values = isRepeatable(option) ? text.split("\n").map((line) => line.trim()) : [text];
    const isPath = /\b(file|path|folder)>/.test(option.flags);
    return values.filter(Boolean).map((value) => `--${option.name()}=${isPath ? expandHome(value, env) : value}`);
  });
  const words = input("deploy")
    .split(input("deploy").includes("\n") ? /\s*\n\s*/ : /\s+/)
    .filter(Boolean);
  const targets = input("targets").split(/\s+/).filter(Boolean);
  return [...flags, ...words.map((word) => `${WORD_OF_COMMAND}=${word}`), "--", ...targets];
}

function inputOf(env: Surroundings["env"], name: string): string {
  return (env[`INPUT_${name.toUpperCase()}`] ?? "").trim();
}

function flagsOf(wait: Command): Option[] {
  return wait.options.filter((option) => !option.hidden);
}

function isOn(name: string, text: string): boolean {
  if (!/^(true|false)$/i.test(text)) throw new UsageError(`the input ${name} must be true or false`);
  return text.toLowerCase() === "true";
}
