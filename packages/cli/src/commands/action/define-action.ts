import type { Define } from "../define.ts";

/** `kready action`, which only the GitHub Action runs. */
export const defineAction: Define = (program) => ({
  command: program.command("action", { hidden: true }).description("Wait as the variables INPUT_* say."),
  run: async (terminal) => (await import("./run-action.ts")).runAction(program, terminal),
});
