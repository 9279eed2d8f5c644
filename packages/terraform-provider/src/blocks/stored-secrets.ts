import type { Block, Diagnostic, Values } from "../protocol/contract.ts";
import { secretsIn } from "../protocol/values.ts";

const FOR_A_CONNECTION =
  "Move the connection to the provider's block, or give the path of a file in `kubeconfig` or `talosconfig`. Neither stores a credential.";
const FOR_PARAMS =
  "Put the params in a file of `values`, or in the variables that their `env` names. Neither is stored.";

/** An error for each credential of a resource, under a client that would write it into the state. */
export function storedSecrets(config: Values, block: Block): Diagnostic[] {
  return secretsIn(config, block).map((path) => ({
    severity: "error",
    summary: "A credential would be stored",
    detail:
      `Before 1.11, Terraform and OpenTofu write \`${path.join(".")}\` into the state in plain text, so the apply is refused. ` +
      (path[0] === "set_wo" ? FOR_PARAMS : FOR_A_CONNECTION),
    path,
  }));
}
