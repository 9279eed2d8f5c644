import { isatty } from "node:tty";
import { main } from "./commands/main.ts";
import type { Terminal } from "./model/terminal.ts";
import { createPluginTerminal } from "./system/plugin-terminal.ts";

// Only flags and files may turn off the checking of certificates.
delete process.env.NODE_TLS_REJECT_UNAUTHORIZED;

const interruption = new AbortController();
// A second signal finds no listener, and ends the process at once.
for (const name of ["SIGINT", "SIGTERM"] as const) process.once(name, () => interruption.abort(name));

const { stdout, stderr, env } = process;
let unwritten = false;
for (const stream of [stdout, stderr]) {
  stream.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault. A full disk is.
    if (code === "EPIPE" || code === "ERR_STREAM_DESTROYED" || stream === stderr || unwritten) return;
    unwritten = true;
    stderr.write(`error: the output could not be written: ${message}\n`);
  });
}

const stdoutLost = new AbortController();
stdout.once("error", () => stdoutLost.abort());

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write("", resolve));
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
  pluginTerminal: createPluginTerminal({
    write: (text) => void stderr.write(text),
    canRead: () => !readsStdin && isatty(0),
  }),
};

void main(process.argv.slice(2), terminal).then(async (code) => {
  await flushed(stdout);
  await flushed(stderr);
  // An open standard input or a name lookup must not outlast the result.
  process.exit(unwritten ? 2 : code);
});
