import type { Change } from "@kready/engine";
import { eventLine, fullName, inContext, lineWithCause, nameOf, stateOf, warningsOf } from "./describe.ts";

/**
 * Makes a function that puts a change in one line, if it is news. What was ready from the start and has no warning is
 * not, nor is a check that has not started, nor a line that was the last one on its subject.
 */
export function createChangeLines(): (change: Change) => string | undefined {
  const lastLines = new Map<string, string>();

  function news(subject: string, line: string, { isDull }: { isDull: boolean }): string | undefined {
    const last = lastLines.get(subject);
    if (line === last || (isDull && last === undefined)) return undefined;
    if (isDull && !subject.startsWith("check ")) lastLines.delete(subject);
    else lastLines.set(subject, line);
    return line;
  }

  return (change) => {
    switch (change.type) {
      case "notice":
        return inContext(change, change.message);
      case "cluster":
      case "log":
        return undefined;
      case "event":
        return inContext(change.object, `${nameOf(change.object)} Warning ${eventLine(change.event)}`);
      case "check": {
        const { name, state, message, resources } = change.check;
        const warnings = resources.flatMap((row) => warningsOf(row).map((warning) => `${nameOf(row)} ${warning}`));
        const line = [`check ${name} ${stateOf(change.check)}: ${message}`, ...warnings.slice(0, 3)].join("; ");
        return news(`check ${change.check.context} ${name}`, inContext(change.check, line), {
          isDull: state !== "passed" && state !== "failing",
        });
      }
      case "removed":
        return news(
          fullName(change.resource),
          inContext(change.resource, `${nameOf(change.resource)} is no longer among the targets`),
          {
            isDull: true,
          },
        );
      case "resource": {
        const row = change.resource;
        const isDull = row.ready && !row.warnings?.length;
        // Most objects are ready from the start, and their lines need not be made.
        if (isDull && !lastLines.has(fullName(row))) return undefined;
        return news(fullName(row), inContext(row, lineWithCause(row)), { isDull });
      }
    }
  };
}
