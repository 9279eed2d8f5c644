import { Argument } from "commander";
import { type Define, examples } from "../define.ts";

/** `kready completion`. */
export const defineCompletion: Define = (program) => {
  const command = program
    .command("completion")
    .description("Print a script that completes commands, flags, gates, contexts, types and names.")
    .addArgument(new Argument("<shell>", "the shell").choices(["bash", "zsh", "fish", "powershell"]))
    .addHelpText(
      "after",
      examples(
        "source <(kready completion bash)",
        "source <(kready completion zsh)",
        "kready completion fish | source",
        "kready completion powershell | Out-String | Invoke-Expression",
      ),
    );
  return {
    command,
    async run({ stdout }) {
      const { SCRIPTS } = await import("./scripts.ts");
      stdout.write(SCRIPTS[command.args[0] as keyof typeof SCRIPTS]);
      return 0;
    },
  };
};

/** The name of the hidden command that those scripts and kubectl call with the words so far, which nothing may parse. */
export const COMPLETE = "__complete";
