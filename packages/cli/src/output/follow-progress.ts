import { formatDuration } from "@kready/basics";
import type { Change, Report } from "@kready/engine";
import type { Terminal } from "../model/terminal.ts";
import { printable } from "../system/printable.ts";
import { lineOf, stateOf } from "./describe.ts";
import { toJsonLine } from "./json.ts";
import { liveFrame } from "./live-view.ts";
import { styleOf } from "./style.ts";

/** Shows a wait while it runs. */
export interface Progress {
  readonly onChange?: (change: Change) => void;
  readonly onProgress?: (report: Report) => void;
  readonly onStart?: (report: () => Report) => void;
  /** Takes the live view away, and stops its timers. */
  end(): void;
}

const HEARTBEAT = 15_000;
const REDRAW = 250;
const MOST_LINES = 20;

/** `people` shows progress on stderr: a live view on a terminal, else a log. `stream` writes changes to stdout. */
export function followProgress(terminal: Terminal, { people, stream }: { people: boolean; stream: boolean }): Progress {
  const live = terminal.stderr.isTTY && terminal.env.TERM !== "dumb" && !(stream && terminal.stdout.isTTY);
  const shown: Progress = !people ? { end: () => {} } : live ? liveView(terminal) : log(terminal);
  if (!stream) return shown;
  const onChange = (change: Change): void => {
    terminal.stdout.write(
      toJsonLine({ apiVersion: "kready/v1", kind: "Change", time: new Date().toISOString(), ...change }),
    );
    shown.onChange?.(change);
  };
  return { ...shown, onChange };
}

/**
 * One line for each change, and a heartbeat when there is none. What was ready from the start is not news, nor is a
 * check that has not started.
 */
function log({ stderr }: Terminal): Progress {
  const start = performance.now();
  const mentioned = new Set<string>();
  let peek: (() => Report) | undefined;
  const write = (line: string): void => {
    stderr.write(`[${formatDuration(Math.floor((performance.now() - start) / 1000) * 1000)}] ${printable(line)}\n`);
    heartbeat.refresh();
  };
  const heartbeat = setInterval(() => {
    const report = peek?.();
    write(`Still waiting: ${report?.errors[0] ?? report?.message ?? "no answer yet"}`);
  }, HEARTBEAT);
  return {
    onChange(change) {
      if (change.type === "notice") write(change.message);
      if (change.type === "check") {
        const { name, state, message } = change.check;
        if (state === "passed" || state === "failing") mentioned.add(name);
        if (mentioned.has(name)) write(`check ${name} ${stateOf(change.check)}: ${message}`);
      }
      if (change.type !== "resource") return;
      const { namespace, kind, name, ready, causes } = change.resource;
      const key = `${namespace}/${kind}/${name}`;
      if (ready && !mentioned.delete(key)) return;
      if (!ready) mentioned.add(key);
      write([change.resource, ...(causes?.slice(0, 1) ?? [])].map(lineOf).join("; "));
    },
    onStart(report) {
      peek = report;
    },
    end: () => clearInterval(heartbeat),
  };
}

function liveView({ stderr, env, pluginTerminal }: Terminal): Progress {
  const start = performance.now();
  let report: Report | undefined;
  let drawn = 0;
  let lent = false;
  const erase = (): string => (drawn > 0 ? `\x1b[${drawn}F\x1b[J` : "");
  const draw = (above = ""): void => {
    if (lent) return;
    const height = Math.max(2, Math.min(MOST_LINES, (stderr.rows || MOST_LINES) - 2));
    const scene = { report, height, elapsed: performance.now() - start, time: new Date().toISOString() };
    const lines = liveFrame(scene, styleOf(stderr, env));
    // With wrapping off, a line takes one row whatever its width, so the count stays right.
    stderr.write(`${erase()}${above}\x1b[?7l${lines.join("\n")}\n\x1b[?7h`);
    drawn = lines.length;
  };
  const timer = setInterval(draw, REDRAW);
  // A redraw would wipe out a credential plugin's prompt.
  pluginTerminal?.onLent((now) => {
    stderr.write(erase());
    [lent, drawn] = [now, 0];
  });
  return {
    onChange(change) {
      if (change.type === "notice") draw(`${printable(change.message)}\n`);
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
