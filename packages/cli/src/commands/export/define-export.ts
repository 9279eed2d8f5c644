import type { ExportOptions } from "@kready/engine";
import { Argument } from "commander";
import { type Define, examples } from "../define.ts";
import { addGroups, optionsOf } from "../flags.ts";

/** `kready export`. */
export const defineExport: Define = (program) => {
  const command = program
    .command("export")
    .description("Print policies as Flux's healthCheckExprs, or as Argo CD's health scripts.")
    .addArgument(new Argument("<tool>", "where the rules go").choices(["flux", "argocd"]))
    .argument("[policies...]", "the policies' names; the default is your own")
    .option("--builtin", "add the built-in policies, and those for Kubernetes' own kinds")
    .option("--whole-groups", 'flux: write a match on kind "*" as an entry with no kind, which Flux 2.8 refuses')
    .addHelpText(
      "after",
      examples("kready export flux > health-checks.yaml", "kready export argocd queue cert-manager-certificate"),
    );
  addGroups(command, "policies");
  return {
    command,
    async run(terminal) {
      const [target, ...names] = command.args as [ExportOptions["target"], ...string[]];
      const { builtin = false, wholeGroups } = command.opts();
      const request = { ...optionsOf(command), target, names, builtin, wholeGroups };
      return (await import("./run-export.ts")).runExport(request, terminal);
    },
  };
};
