import { Option } from "commander";
import { type Define, examples } from "../define.ts";
import { addGroups, optionsOf, repeated } from "../flags.ts";

/** `kready lint`. */
export const defineLint: Define = (program) => {
  const command = program
    .command("lint")
    .description("Check policy, gate and test files, and their fields against the kinds' schemas.")
    .argument("[paths...]", "files and folders, with any CRDs among them; the default is the nearest .kready/")
    .option("--crd <path>", "a file or folder of CRDs to check fields against; repeatable", repeated)
    .option(
      "--live",
      "check fields against the cluster's OpenAPI schema; --kubeconfig, --context and --server imply it",
    )
    .option("--strict", "exit 1 when there are warnings")
    .addOption(new Option("-o, --output <format>", "the format").choices(["text", "json", "github"]).default("text"))
    .addHelpText(
      "after",
      examples("kready lint .kready", "kready lint database.yaml --crd crds/ --strict", "kready lint --live -o github"),
    );
  addGroups(command, "policies", "connection");
  return {
    command,
    run: async (terminal) =>
      (await import("./run-lint.ts")).runLint({ ...command.opts(), ...optionsOf(command) }, terminal),
  };
};
