import { type OptionDeclaration, optionDeclarations } from "kready";
import type { Attribute, Block, Type } from "../protocol/contract.ts";

/** What an input is for. A change to the `subject` makes a barrier wait again, and one to the `manner` does not. */
export type Role = "subject" | "manner" | "connection";

/** One of the library's options as an attribute. */
export interface Input extends OptionDeclaration {
  readonly key: string;
  /** Its name in the library. */
  readonly option: string;
  readonly role: Role;
}

/** `texts` may be one text or a list of them, and a param may be of any type. */
const TYPES: Readonly<Record<OptionDeclaration["type"], Type>> = {
  switch: "bool",
  text: "string",
  duration: "string",
  path: "string",
  count: "number",
  list: ["list", "string"],
  paths: ["list", "string"],
  texts: "dynamic",
  params: "dynamic",
};

/** Every option that Terraform has a key for. */
export const INPUTS: readonly Input[] = Object.entries(optionDeclarations).flatMap(([option, declaration]) => {
  const { key } = declaration;
  return key ? [{ ...declaration, key, option, role: roleOf(option, declaration) }] : [];
});

function roleOf(option: string, { group }: OptionDeclaration): Role {
  if (group === "connection" || option.startsWith("talosconfig")) return "connection";
  return group === "waiting" || group === "causes" || option === "timeout" ? "manner" : "subject";
}

/** The keys of the inputs that have a role. */
export function keysOf(role: Role): string[] {
  return INPUTS.filter((input) => input.role === role).map(({ key }) => key);
}

/** The attributes of some inputs. Params say what is waited for, so they are shown, and `set_wo` takes secret ones. */
export function attributesOf(inputs: readonly Input[]): Block["attributes"] {
  const attributeOf = ({ type, help, secret }: Input): Attribute => ({
    type: TYPES[type],
    description: help,
    secret: secret && type !== "params",
  });
  return Object.fromEntries(inputs.map((input) => [input.key, attributeOf(input)]));
}

/** The inputs of both types that are not the library's. */
export const OWN_ATTRIBUTES: Block["attributes"] = {
  enabled: { type: "bool", description: "with false, nothing is looked at, and the results are null" },
  set_wo: { type: ["map", "string"], secret: true, description: "params of the gate that are kept out of the state" },
};
