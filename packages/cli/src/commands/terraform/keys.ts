import { TERRAFORM_INPUTS, type TerraformInput } from "../../model/terraform-inputs.ts";

/** The input that has a key, if any. */
export function inputOfKey(key: string): TerraformInput | undefined {
  return TERRAFORM_INPUTS.find((input) => input.key === key);
}

/** The key of the input that a flag stands for, such as `files` for `-f` or `--filename`. */
export function keyOfFlag(flag: string): string | undefined {
  return TERRAFORM_INPUTS.find((input) => input.flag?.split(/[, ]+/).includes(flag))?.key;
}

/** An option's key, as a message shows it. */
export function quotedKey(option: TerraformInput["option"]): string {
  return `\`${TERRAFORM_INPUTS.find((input) => input.option === option)?.key ?? option}\``;
}
