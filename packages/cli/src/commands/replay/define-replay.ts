import { Option } from "commander";
import { type Define, examples } from "../define.ts";
import { addFlags } from "../flags.ts";
import { addOutputFlags } from "../judge.ts";

/** `kready replay`. */
export const defineReplay: Define = (program) => {
  const command = program
    .command("replay")
    .description("Judge a recording again, with no cluster.")
    .argument("<file>", "what --record wrote")
    .addHelpText(
      "after",
      examples(
        "kready replay run.jsonl -o html > run.html",
        "kready replay run.jsonl -p mended-policy.yaml",
        "kready replay run.jsonl --case database/orders > database.test.yaml",
      ),
    );
  addFlags(command, "policies");
  addOutputFlags(command)
    .optionsGroup("A test case:")
    .addOption(new Option("--case <type/name>", "print that object's states as a test").conflicts(["output", "report"]))
    .option("-n, --namespace <name>", "its namespace, where several have such an object")
    .option("--context <name>", "its context, where the run had several");
  return { command, run: async (terminal) => (await import("./run-replay.ts")).runReplay(command, terminal) };
};
