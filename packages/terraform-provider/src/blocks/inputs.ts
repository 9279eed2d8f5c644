import { type TerraformInput, terraformInputs } from "kready";
import type { Attribute, Block, Type } from "../protocol/contract.ts";

/** `texts` may be one text or a list of them, and a param may be of any type. */
const TYPES: Readonly<Record<TerraformInput["type"], Type>> = {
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

/** The inputs that have one of these roles. */
export function inputsOf(...roles: readonly TerraformInput["role"][]): TerraformInput[] {
  return terraformInputs.filter(({ role }) => roles.includes(role));
}

/** The attributes of some inputs. Params say what is waited for, so they are shown, and `set_wo` takes secret ones. */
export function attributesOf(inputs: readonly TerraformInput[]): Block["attributes"] {
  const attributeOf = ({ type, help, secret }: TerraformInput): Attribute => ({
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
