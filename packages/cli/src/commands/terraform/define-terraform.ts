import { type Define, examples } from "../define.ts";

/** `kready terraform`. */
export const defineTerraform: Define = (program) => {
  const command = program
    .command("terraform")
    .description("Wait or report for Terraform and OpenTofu. The query is JSON in KREADY_QUERY, else on stdin.")
    .option("--stdin", "read the query from stdin even if KREADY_QUERY is set, as a data source should")
    .option("--always-answer", "when a wait does not pass, give a result with its `reason` and exit 0")
    .option("--stored", "the query goes into the state, so refuse credentials and secret params in it")
    .addHelpText(
      "after",
      examples(
        `echo '{"gate": "cluster", "only": "api", "kubeconfig": "~/.kube/config"}' | kready terraform`,
        `KREADY_QUERY='{"targets": "deploy/web", "namespace": "shop", "no_wait": "true"}' kready terraform`,
      ),
    );
  return {
    command,
    run: async (terminal) => (await import("./run-terraform.ts")).runTerraform(command.opts(), terminal),
  };
};
