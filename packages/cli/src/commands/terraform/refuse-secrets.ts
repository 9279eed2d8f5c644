import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { TERRAFORM_INPUTS } from "../../model/terraform-inputs.ts";
import { UsageError } from "../../model/usage-error.ts";
import { exposedSecrets } from "./exposed-secrets.ts";

const FOR_A_CONNECTION = "give the path of a kubeconfig or a talosconfig";
const ADVICE = {
  host: FOR_A_CONNECTION,
  set: "put this secret param in a file of `values`, or in the variable that its env names",
  url: "it holds a credential, so put it in a gate's check, with the credential as a secret param",
};

/** Throws a UsageError if a query that Terraform will store holds a credential, or a param that its gate marks secret. */
export async function refuseSecrets(options: WaitOptions, surroundings: Surroundings): Promise<void> {
  const refuse = (key: string, advice: string): never => {
    throw new UsageError(`\`${key}\` would be stored in the state in plain text; ${advice}`);
  };
  for (const { key, option, secret, type } of TERRAFORM_INPUTS) {
    if (secret && type !== "params" && options[option]) refuse(key, FOR_A_CONNECTION);
  }
  const [exposed] = await exposedSecrets(options, surroundings);
  if (exposed) refuse(exposed.param ? `set.${exposed.param}` : exposed.key, ADVICE[exposed.key]);
}
