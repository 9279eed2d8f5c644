import { isMap, type JsonMap } from "@kready/basics";
import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { TERRAFORM_INPUTS, type TerraformInput } from "../../model/terraform-inputs.ts";
import { UsageError } from "../../model/usage-error.ts";
import { expandHome } from "../expand-home.ts";
import { connectionOf } from "./connection-of.ts";
import { convertEach } from "./convert-each.ts";
import { decodeBase64 } from "./decode-base64.ts";
import { inputOfKey } from "./keys.ts";

/**
 * The wait that typed inputs ask for, by their keys. `run` validates it. Throws a UsageError, which never quotes a
 * value.
 */
export function readInputs(inputs: JsonMap, env: Surroundings["env"]): WaitOptions {
  const given = TERRAFORM_INPUTS.filter(({ key }) => isSet(inputs[key]));
  const entries = convertEach(given, (input) => [[input.option, convert(inputs[input.key], input, env)] as const]);
  const options: WaitOptions = Object.fromEntries(entries);
  return { ...options, ...connectionOf(options), targets: targetsOf(options) };
}

/** Whether there is a value. Terraform often gives an empty text for one that there is not. */
export function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && !(typeof value === "string" && value.trim() === "");
}

function convert(value: unknown, input: TerraformInput, env: Surroundings["env"]): unknown {
  switch (input.type) {
    case "switch":
    case "count":
      return value;
    case "text":
    case "duration":
      return text(value, input);
    case "list":
    case "texts":
      return texts(value, input);
    case "path":
      return path(text(value, input), input, env);
    case "paths":
      return texts(value, input).map((each) => path(each, input, env));
    case "params":
      return params(value, input);
  }
}

/** An empty file's text is kept, so that it is refused as the file would be. */
function texts(value: unknown, input: TerraformInput): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.filter((item) => (isFileText(input) ? item !== null : isSet(item))).map((item) => text(item, input));
}

function text(value: unknown, input: TerraformInput): string {
  const { key, option } = input;
  if (typeof value === "object") throw new UsageError(`\`${key}\` cannot hold a list or an object here`, option);
  // Space is part of YAML whose first line is indented.
  return isFileText(input) ? String(value) : String(value).trim();
}

function isFileText({ key }: TerraformInput): boolean {
  return key.endsWith("_raw");
}

/** A file's content in place of its path would be shown, credentials and all, by the message that it is missing. */
function path(given: string, { key, option }: TerraformInput, env: Surroundings["env"]): string {
  if (/\n|\\n *[\w-]+: |^\{|^-----BEGIN /.test(given) || /\bcontexts"?:/.test(decodeBase64(given) ?? "")) {
    const instead = inputOfKey(`${key}_raw`) ? `; give the text as \`${key}_raw\`` : "";
    throw new UsageError(`\`${key}\` takes a path, not a file's content${instead}`, option);
  }
  if (given === "-") throw new UsageError(`\`${key}\` cannot read stdin`, option);
  return expandHome(given, env);
}

/** The gate gives each value its param's type, or refuses it. */
function params(value: unknown, { key, option }: TerraformInput): JsonMap {
  if (!isMap(value)) throw new UsageError(`\`${key}\` must be a map of params, such as { minNodes = 3 }`, option);
  const given = Object.entries(value).filter(([, each]) => isSet(each));
  return Object.fromEntries(
    given.map(([name, each]) => [name, Array.isArray(each) ? each.filter((item) => item !== null) : each]),
  );
}

/** A selection takes no names, so there every item is a type: `deploy,sts` is not the Deployment `sts`. */
function targetsOf({ targets = [], selector, fieldSelector, all }: WaitOptions): string[] {
  const words = targets.flatMap((target) => target.split(/\s+/));
  const types = (selector || fieldSelector || all) && targets.every((target) => !/[\s/]/.test(target));
  return types && words.length > 0 ? [words.join(",")] : words;
}
