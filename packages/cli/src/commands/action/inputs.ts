import type { Command, Option } from "commander";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { expandHome } from "../expand-home.ts";
import { isRepeatable } from "../flags.ts";

/** The inputs of action.yml: `targets`, and each flag of `wait` by its long name. */
export function inputsOf(wait: Command): Record<string, { description: string }> {
  const inputs = flagsOf(wait).map((option) => {
    const help = option.description.replace("; repeatable", "; one to a line");
    const note = option.argChoices ? `: ${option.argChoices.join(", ")}` : option.required ? "" : " (true or false)";
    return [option.name(), { description: help + note }];
  });
  const targets = { description: "as for kubectl, separated by white space: deploy/web job/migrate" };
  return { targets, ...Object.fromEntries(inputs) };
}

/** The arguments of `wait` that a runner's variables stand for. No shell reads them. */
export function argumentsOf(wait: Command, env: Surroundings["env"]): string[] {
  const input = (name: string): string => (env[`INPUT_${name.toUpperCase()}`] ?? "").trim();
  const flags = flagsOf(wait).flatMap((option) => {
    const text = input(option.name());
    if (text === "") return [];
    if (!option.required) return isOn(option.name(), text) ? [`--${option.name()}`] : [];
    const values = isRepeatable(option) ? text.split("\n").map((line) => line.trim()) : [text];
    const isPath = /\b(file|path|folder)>/.test(option.flags);
    return values.filter(Boolean).map((value) => `--${option.name()}=${isPath ? expandHome(value, env) : value}`);
  });
  return [...flags, "--", ...input("targets").split(/\s+/).filter(Boolean)];
}

function flagsOf(wait: Command): Option[] {
  return wait.options.filter((option) => !option.hidden);
}

function isOn(name: string, text: string): boolean {
  if (!/^(true|false)$/i.test(text)) throw new UsageError(`the input ${name} must be true or false`);
  return text.toLowerCase() === "true";
}
