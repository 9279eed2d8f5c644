import { readFileSync } from "node:fs";
import { createProvider } from "../../../terraform-provider/src/blocks/create-provider.ts";
import type { Block, Type } from "../../../terraform-provider/src/protocol/contract.ts";
import { longFlagOf } from "../../src/model/option-table.ts";
import { TERRAFORM_INPUTS, type TerraformInput } from "../../src/model/terraform-inputs.ts";
import { codes, page, plain, table } from "./markdown.ts";

const HEADINGS: Readonly<Record<TerraformInput["role"], string>> = {
  subject: "What to wait for",
  tuning: "How to wait",
  connection: "The connection",
};

const TYPES: Readonly<Record<TerraformInput["type"], string>> = {
  switch: "bool",
  text: "string",
  duration: "duration",
  path: "string",
  count: "number",
  list: "list",
  paths: "list",
  texts: "string or list",
  params: "map",
};

/** The inputs that the provider and the module share, and then what each block and the module has beside them. */
export async function terraformPage(): Promise<string> {
  const { block, resources, dataSources } = await createProvider({ env: {}, log() {} });
  const shared = Object.entries(HEADINGS).flatMap(([role, heading]) => [
    `## ${heading}`,
    table(["Input", "Type", "Flag", "Meaning"], TERRAFORM_INPUTS.filter((input) => input.role === role).map(rowOf)),
  ]);
  const types = Object.entries({ ...resources, ...dataSources }).flatMap(([name, type]) => sectionOf(name, type.block));
  return page("Terraform's inputs and results", "the table of options, the provider's schema and the module", [
    "The provider and the module share the first three tables. An input means what [its flag](commands.md) does. " +
      "[Terraform](terraform.md#inputs) has the rules for writing them.",
    ...shared,
    ...types,
    ...sectionOf("The provider's block, and cluster", block),
    ...Object.entries(block.blocks ?? {}).flatMap(([name, inner]) => sectionOf(name, inner)),
    "## The module",
    "It takes no `set_wo` and no `cluster` block.",
    table(["Input", "Meaning"], declaredIn("variables.tf")),
    table(["Output", "Meaning"], declaredIn("outputs.tf")),
  ]);
}

function rowOf({ key, type, flag, option, help }: TerraformInput): string[] {
  return [codes([key]), TYPES[type], flag ? codes([longFlagOf(option)]) : "", plain(help)];
}

function sectionOf(heading: string, { description, attributes }: Block): string[] {
  const own = Object.entries(attributes).filter(
    ([name, attribute]) => !TERRAFORM_INPUTS.some(({ key, help }) => key === name && help === attribute.description),
  );
  const rowsOf = (results: boolean): string[][] =>
    own
      .filter(([, { use }]) => (use === "result") === results)
      .map(([name, attribute]) => [codes([name]), nameOf(attribute.type), plain(attribute.description)]);
  const lacking = TERRAFORM_INPUTS.filter(({ key, role }) => role !== "connection" && !(key in attributes));
  const isWait = "targets" in attributes;
  return [
    `## ${heading}`,
    plain(description),
    isWait && lacking.length > 0 ? `It does not take ${codes(lacking.map(({ key }) => key))}.` : "",
    table(["Input", "Type", "Meaning"], rowsOf(false)),
    table(["Result", "Type", "Meaning"], rowsOf(true)),
  ];
}

function nameOf(type: Type): string {
  if (typeof type === "string") return type === "dynamic" ? "any" : type;
  return type[0] === "object" ? `objects with ${codes(Object.keys(type[1]))}` : `${type[0]} of ${nameOf(type[1])}`;
}

/** The name and description of each block in a file of the module. */
function declaredIn(file: string): string[][] {
  const text = readFileSync(new URL(`../../../../terraform/${file}`, import.meta.url), "utf8");
  return Array.from(text.matchAll(/^\w+ "(\w+)" \{\n +description += "(.*)"/gm), ([, name, description]) => [
    codes([name]),
    plain(description),
  ]);
}
