import { Argument } from "commander";
import { type Define, examples } from "../define.ts";
import { repeated } from "../flags.ts";

/** `kready import`. */
export const defineImport: Define = (program) => {
  const command = program
    .command("import")
    .description("Print HealthPolicies for the healthCheckExprs of Flux Kustomizations.")
    .addArgument(new Argument("<tool>", "where the rules come from").choices(["flux"]))
    .requiredOption(
      "-f, --filename <path>",
      "Kustomizations or a bare list of entries, in a file, a folder or - for stdin; repeatable",
      repeated,
    )
    .addHelpText(
      "after",
      examples(
        "kready import flux -f clusters/prod > flux-policies.yaml",
        "kubectl get kustomizations -A -o yaml | kready import flux -f -",
      ),
    );
  return {
    command,
    run: async (terminal) => (await import("./run-import.ts")).runImport(command.opts().filename, terminal),
  };
};
