import { Option } from "commander";
import { type Define, examples } from "../define.ts";
import { addFlags, addGroups, optionsOf } from "../flags.ts";
import { exitCodeOf } from "../show-run.ts";

/** `kready explain`. */
export const defineExplain: Define = (program) => {
  const command = program
    .command("explain")
    .description("Show, rule by rule, why an object gets its verdict. Exits as check does.")
    .argument("[targets...]", "TYPE/NAME…, TYPE NAME… or TYPE[,TYPE]")
    .addHelpText(
      "after",
      examples(
        "kready explain deploy/web -n shop",
        "kready explain --local -f sample.yaml -p database.yaml",
        "kready explain databases -l tier=prod -o json",
      ),
    );
  addGroups(command, "targets", "policies");
  addFlags(command, "strict", "ignoreWarnings", "timeout")
    .optionsGroup("Output:")
    .addOption(new Option("-o, --output <format>", "the format").choices(["text", "json"]).default("text"));
  addGroups(command, "causes", "connection");
  return {
    command,
    async run(terminal) {
      const { runExplain } = await import("./run-explain.ts");
      return exitCodeOf(await runExplain(optionsOf(command), command.opts().output, terminal), false, terminal.signal);
    },
  };
};
