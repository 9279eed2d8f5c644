import { type Define, examples } from "../define.ts";
import { addGroups, optionsOf, repeated } from "../flags.ts";

/** `kready new`. */
export const defineNew: Define = (program) => {
  const command = program
    .command("new")
    .description("Write a policy and its test from a CRD, sample objects or a live type. Never overwrites.")
    .argument("[type...]", "a live TYPE or TYPE/NAME; with files, which of their kinds to take")
    .option("--crd <path>", "a file or folder that holds the CRD; repeatable", repeated)
    .option("-f, --filename <path>", "a CRD, sample objects or both, or - for stdin; repeatable", repeated)
    .option("-n, --namespace <name>", "where to take live samples from; the default is the context's")
    .option("-A, --all-namespaces", "take live samples from every namespace")
    .option("-l, --selector <labels>", "take only live samples with these labels")
    .option("--name <name>", "the name of the policy and its files; the default comes from the kind")
    .option("-d, --dir <folder>", "where to write; the default is the nearest .kready/, or a new one here")
    .option("--from-scratch", "write rules even where a built-in policy could be extended")
    .addHelpText(
      "after",
      examples(
        "kready new --crd crds/database.yaml",
        "kready new Database --crd crds/ -f samples/",
        "kready new databases.db.example.com -n shop",
      ),
    );
  addGroups(command, "connection");
  return {
    command,
    run: async (terminal) =>
      (await import("./run-new.ts")).runNew({ ...command.opts(), ...optionsOf(command) }, terminal),
  };
};
