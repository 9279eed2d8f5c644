import { Option } from "commander";
import { type Define, examples } from "../define.ts";
import { addGroups, optionsOf } from "../flags.ts";

/** `kready test`. */
export const defineTest: Define = (program) => {
  const command = program
    .command("test")
    .description("Run the cases of each NAME.test.yaml against the policy beside it. Needs no cluster.")
    .argument("[paths...]", "test files, policy files and folders; the default is the nearest .kready/")
    .option("--strict", "exit 1 when there is a rule that no case reaches")
    .addOption(new Option("-o, --output <format>", "the format").choices(["text", "json", "junit"]).default("text"))
    .addHelpText(
      "after",
      examples(
        "kready test",
        "kready test policies/database.test.yaml -p policies/patterns",
        "kready test policies --strict -o junit > report.xml",
      ),
    );
  addGroups(command, "policies");
  return {
    command,
    run: async (terminal) =>
      (await import("./run-tests.ts")).runTests({ ...command.opts(), ...optionsOf(command) }, terminal),
  };
};
