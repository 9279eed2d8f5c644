import type { PluginTerminal } from "../model/surroundings.ts";

/** Keeps count of the plugins that have the terminal, and tells a listener when the first begins and the last ends. */
export function createPluginTerminal({ write, canRead }: Pick<PluginTerminal, "write" | "canRead">): PluginTerminal {
  let borrowers = 0;
  let listener: ((lent: boolean) => void) | undefined;
  return {
    write,
    canRead,
    async lend(run) {
      if (borrowers++ === 0) listener?.(true);
      try {
        return await run();
      } finally {
        if (--borrowers === 0) listener?.(false);
      }
    },
    onLent(next) {
      listener = next;
    },
  };
}
