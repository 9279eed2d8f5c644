import { isatty } from "node:tty";
import { exitCodeOfSignal } from "./commands/define.ts";
import { main } from "./commands/main.ts";
import type { Terminal } from "./model/terminal.ts";
import { droppedLines, noteLine } from "./output/follow-progress.ts";
import { droppedText } from "./system/dropped-text.ts";
import { lastFlush } from "./system/last-flush.ts";
import { Outlet } from "./system/outlet.ts";
import { createPluginTerminal } from "./system/plugin-terminal.ts";

// Only flags and files may turn off the checking of certificates.
delete process.env.NODE_TLS_REJECT_UNAUTHORIZED;

const interruption = new AbortController();
// A second signal finds no listener, and ends the process at once.
for (const name of ["SIGINT", "SIGTERM"] as const) process.once(name, () => interruption.abort(name));

const { env } = process;
const stderr = new Outlet(process.stderr);
const stdout = new Outlet(process.stdout, () =>
  stderr.write(noteLine("standard output is not being read in time, so changes are being dropped"), droppedLines),
);
let unwritten = false;
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault. A full disk is.
    if (code === "EPIPE" || code === "ERR_STREAM_DESTROYED" || stream === process.stderr || unwritten) return;
    unwritten = true;
    stderr.write(`error: the output could not be written: ${message}\n`);
  });
}

const stdoutLost = new AbortController();
process.stdout.once("error", () => stdoutLost.abort());

const now = (): number => process.uptime() * 1000;
let deadline = Infinity;
let readsStdin = false;
const terminal: Terminal = {
  stdout,
  stderr,
  env,
  cwd: process.cwd(),
  uid: process.geteuid?.(),
  signal: interruption.signal,
  stdoutLost: stdoutLost.signal,
  stdin() {
    readsStdin = true;
    return process.stdin;
  },
  onSignal(listener, stop) {
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      // A terminal sends Ctrl-C to its children too, and some take a second one as an order to drop everything.
      const hear = (): unknown => (name === "SIGINT" && isatty(0)) || listener(name);
      process.on(name, hear);
      stop.addEventListener("abort", () => process.off(name, hear));
    }
  },
  onDeadline(timeLeft) {
    deadline = now() + timeLeft;
  },
  pluginTerminal: createPluginTerminal({
    write: (text) => stderr.write(text, droppedLines),
    canRead: () => !readsStdin && isatty(0),
  }),
};

/** Waits for the readers, within limits. Output that was cut short never ends with 0. */
async function flush(code: number): Promise<number> {
  const { signal } = interruption;
  const givesUp = lastFlush({ signal, deadline, now, isAttended: !env.CI && (isatty(0) || isatty(2)) });
  const isWhole = await stdout.flush(givesUp);
  if (!isWhole) {
    const why = stdout.dropped > 0 ? droppedText(stdout.dropped, "change") : "it was not read in time";
    stderr.write(`error: standard output is cut short: ${why}\n`);
  }
  // Both may lead to the same reader, who has had their time.
  await stderr.flush(isWhole ? givesUp : () => true);
  if (unwritten) return 2;
  return isWhole ? code : signal.aborted ? exitCodeOfSignal(signal) : code || 2;
}

void main(process.argv.slice(2), terminal).then(async (code) => {
  // An open standard input or a name lookup must not outlast the result.
  process.exit(await flush(code));
});
