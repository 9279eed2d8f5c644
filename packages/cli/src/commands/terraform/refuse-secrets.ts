import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { TERRAFORM_INPUTS } from "../../model/terraform-inputs.ts";
import { UsageError } from "../../model/usage-error.ts";
import { prepare } from "../../run/prepare.ts";

/** Throws a UsageError if a query that Terraform will store holds a credential, or a param that its gate marks secret. */
export async function refuseSecrets(options: WaitOptions, surroundings: Surroundings): Promise<void> {
  const refuse = (key: string, advice: string): never => {
    throw new UsageError(`\`${key}\` would be stored in the state in plain text; ${advice}`);
  };
  for (const { key, option, secret, type } of TERRAFORM_INPUTS) {
    if (secret && type !== "params" && options[option]) refuse(key, "give the path of a kubeconfig or a talosconfig");
  }
  const { gate } = (await prepare(options, "wait", surroundings)).spec;
  const param = gate?.secretParams.find((name) => Object.hasOwn(options.set ?? {}, name));
  if (param)
    refuse(`set.${param}`, "put this secret param in a file of `values`, or in the variable that its env names");
}
