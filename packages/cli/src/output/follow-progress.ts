import type { Change, Report } from "@kready/engine";
import type { Screen, Terminal } from "../model/terminal.ts";
import { droppedText } from "../system/dropped-text.ts";
import { printable } from "../system/printable.ts";
import { createChangeLines } from "./change-lines.ts";
import { inContext, logsOf, nameOf, timeSpan } from "./describe.ts";
import { toJsonLine } from "./json.ts";
import { liveFrame } from "./live-view.ts";
import { styleOf } from "./style.ts";

/** Shows a wait while it runs. */
export interface Progress {
  readonly onChange?: (change: Change) => void;
  readonly onProgress?: (report: Report) => void;
  readonly onStart?: (report: () => Report | undefined) => void;
  /** Says something on stderr, whether or not progress is shown. */
  announce(message: string): void;
  /** Takes the live view away, and stops its timers. */
  end(): void;
}

/** Who follows a wait. */
export interface Followers {
  /** Show progress on stderr: a live view on a terminal, else a log. */
  readonly people: boolean;
  /** It is `verify`, which shows a cause's log at once. A command of its own shares stderr, and makes what is missing. */
  readonly verifying?: { readonly hasCommand: boolean };
  /** Changes are written to stdout meanwhile. */
  readonly stream: boolean;
}

const HEARTBEAT = 15_000;
const REDRAW = 250;
const DEFAULT_ROWS = 24;

/** Starts to show progress. */
export function followProgress(terminal: Terminal, { people, verifying, stream }: Followers): Progress {
  const { stdout, stderr, env } = terminal;
  const quiet: Progress = { announce: (message) => stderr.write(noteLine(message), droppedLines), end: () => {} };
  const live = stderr.isTTY && env.TERM !== "dumb" && !(stream && stdout.isTTY) && !verifying?.hasCommand;
  const view = live ? liveView : log;
  return people ? { ...quiet, ...view(terminal, verifying) } : quiet;
}

function logLinesOf({ object, log }: Extract<Change, { type: "log" }>): string[] {
  const [heading, ...lines] = logsOf({ logs: [log] });
  return [inContext(object, `${nameOf(object)} ${heading}`), ...lines].map(printable);
}

/** A line of `-o ndjson`. */
export function changeAsJson(change: Change, time: number): string {
  return toJsonLine({ apiVersion: "kready/v1", kind: "Change", time: new Date(time).toISOString(), ...change });
}

/** A line for stderr that is neither progress nor an error. */
export function noteLine(message: string): string {
  return `note: ${printable(message)}\n`;
}

/** The note that stands for lines of stderr that were dropped. */
export function droppedLines(count: number): string {
  return noteLine(droppedText(count, "line"));
}

/** Writes changes as they come. Those that the reader is too slow for are dropped, and a notice counts them. */
export function streamChanges(screen: Screen, lineOf: (change: Change) => string): (change: Change) => void {
  const standIn = (count: number): string => lineOf({ type: "notice", message: droppedText(count, "change") });
  return (change) => void screen.write(lineOf(change), standIn);
}

/** One line for each change that is news, and a heartbeat when there is none. */
function log({ stderr }: Terminal, verifying: Followers["verifying"]): Omit<Progress, "announce"> {
  const start = performance.now();
  const lineFor = createChangeLines();
  let peek: (() => Report | undefined) | undefined;
  const write = (line: string): void => {
    stderr.write(`[${timeSpan(performance.now() - start)}] ${printable(line)}\n`, droppedLines);
    heartbeat.refresh();
  };
  const heartbeat = setInterval(() => {
    const report = peek?.();
    const { name, exitCode } = report?.command ?? {};
    const running = name !== undefined && exitCode === undefined ? ` for ${name} to end` : "";
    write(`Still waiting${running}: ${report?.errors[0] ?? report?.message ?? "no answer yet"}`);
  }, HEARTBEAT);
  return {
    onChange(change) {
      if (verifying && change.type === "log") for (const line of logLinesOf(change)) write(line);
      if (verifying?.hasCommand && change.type === "resource" && change.resource.status === "NotFound") return;
      const line = lineFor(change);
      if (line !== undefined) write(line);
    },
    onStart(report) {
      peek = report;
    },
    end: () => clearInterval(heartbeat),
  };
}

function liveView({ stderr, env, pluginTerminal }: Terminal, verifying: Followers["verifying"]): Progress {
  const start = performance.now();
  let report: Report | undefined;
  let lent = false;
  let drawn: readonly string[] = [];

  // Line by line, since a terminal takes an erasure from its top left corner for `clear`, and saves what was there.
  const erase = (): string => "\x1b[F\x1b[2K".repeat(drawn.length);

  function draw(above = ""): void {
    if (lent) return;
    const height = Math.max(2, (stderr.rows || DEFAULT_ROWS) - 2);
    const scene = { report, height, elapsed: performance.now() - start, time: new Date().toISOString() };
    const lines = liveFrame(scene, styleOf(stderr, env));
    if (above === "" && lines.join("\n") === drawn.join("\n")) return;
    // With wrapping off, a line takes one row whatever its width, so the count stays right.
    stderr.write(`${erase()}${above}\x1b[?7l${lines.join("\n")}\n\x1b[?7h`);
    drawn = lines;
  }

  const timer = setInterval(draw, REDRAW);
  // A redraw would wipe out a credential plugin's prompt.
  pluginTerminal?.onLent((now) => {
    stderr.write(erase());
    [lent, drawn] = [now, []];
  });
  return {
    announce: (message) => draw(noteLine(message)),
    onChange(change) {
      if (verifying && change.type === "log") draw(`${logLinesOf(change).join("\n")}\n`);
      if (change.type === "notice") draw(`${printable(inContext(change, change.message))}\n`);
    },
    onProgress(latest) {
      report = latest;
    },
    end() {
      clearInterval(timer);
      pluginTerminal?.onLent(undefined);
      stderr.write(erase());
    },
  };
}
