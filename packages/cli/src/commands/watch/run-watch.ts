import type { Report } from "@kready/engine";
import type { Command } from "commander";
import type { Terminal } from "../../model/terminal.ts";
import { changeAsJson, droppedLines, noteLine, streamChanges } from "../../output/follow-progress.ts";
import { watchLine } from "../../output/watch-line.ts";
import { run } from "../../run/run.ts";
import { scoped } from "../../system/abort.ts";
import { exitCodeOfSignal } from "../define.ts";
import { optionsOf } from "../flags.ts";

/** Prints changes, and serves the report, until a signal comes or nobody reads them any more. */
export async function runWatch(command: Command, terminal: Terminal): Promise<number> {
  const { stdout, stderr, stdoutLost } = terminal;
  const options = optionsOf(command);
  const { output, listen } = command.opts<{ output?: "lines" | "ndjson"; listen?: string }>();
  let peek: (() => Report | undefined) | undefined;
  const server =
    listen === undefined ? undefined : await (await import("./serve-report.ts")).serveReport(listen, () => peek?.());
  const announce = (message: string): void => void stderr.write(noteLine(message), droppedLines);
  const following = {
    announce,
    onChange: streamChanges(stdout, (change) =>
      output === "ndjson" ? changeAsJson(change, Date.now()) : watchLine(change, new Date()),
    ),
    onStart(report: typeof peek) {
      peek = report;
      if (server) announce(`serving /metrics, /report and /healthz at ${server.url}`);
    },
  };
  const signals = [terminal.signal, ...(stdoutLost ? [stdoutLost] : [])];
  await scoped(signals, (signal) => run("watch", { ...options, ...following, signal }, terminal)).finally(
    server?.close,
  );
  return terminal.signal.aborted ? exitCodeOfSignal(terminal.signal) : 0;
}
