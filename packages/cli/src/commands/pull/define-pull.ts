import { Option } from "commander";
import { type Define, examples } from "../define.ts";

/** `kready pull`. */
export const definePull: Define = (program) => {
  const command = program
    .command("pull")
    .description("Copy the sources of .kready/config.yaml to .kready/vendor/, at the commits in the lock.")
    .option("--update", "move the lock to where each ref is now, and say what that changes")
    .addOption(
      new Option("--check", "fetch nothing, and exit 1 if the copies, the lock and the config disagree").conflicts(
        "update",
      ),
    )
    .addHelpText("after", examples("kready pull", "kready pull --update", "kready pull --check"));
  return {
    command,
    async run(terminal) {
      const { check, update = false } = command.opts<{ check?: boolean; update?: boolean }>();
      if (check) return (await import("./check-pull.ts")).checkPull(terminal);
      return (await import("./run-pull.ts")).runPull({ update }, terminal);
    },
  };
};
