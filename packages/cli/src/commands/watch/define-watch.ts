import { Option } from "commander";
import { DECLARATIONS, type OptionName } from "../../model/option-table.ts";
import { type Define, examples } from "../define.ts";
import { addFlags, addGroups } from "../flags.ts";

/** What a check takes that needs an end, or no cluster. */
const UNFIT: readonly OptionName[] = ["local", "timeout", "noWait"];

/** `kready watch`. */
export const defineWatch: Define = (program) => {
  const command = program
    .command("watch")
    .description("Follow until stopped, and print each change. With no targets, follow everything in the namespace.")
    .argument("[targets...]", "TYPE/NAME…, TYPE NAME… or TYPE[,TYPE]")
    .addHelpText(
      "after",
      examples(
        "kready watch deploy,sts -n shop",
        "kready watch -A --listen 9464",
        "kready watch --gate cluster --contexts 'prod-*' -o ndjson",
      ),
    );
  const ofCheck = DECLARATIONS.filter(([, { group }]) => ["targets", "policies", "passing"].includes(group));
  addFlags(command, ...ofCheck.map(([name]) => name).filter((name) => !UNFIT.includes(name)));
  command
    .optionsGroup("Output:")
    .addOption(new Option("-o, --output <format>", "the format of the changes").choices(["lines", "ndjson"]))
    .option(
      "--listen <[host:]port>",
      "serve /metrics, /report and /healthz, with no authentication; on loopback if there is no host",
    );
  addFlags(command, "record");
  addGroups(command, "gates", "clusters", "connection");
  return { command, run: async (terminal) => (await import("./run-watch.ts")).runWatch(command, terminal) };
};
