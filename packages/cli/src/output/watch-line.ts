import type { Change } from "@kready/engine";
import { printable } from "../system/printable.ts";
import { eventLine, fullName, inContext, messageOf, stateOf, statusOf, warningsOf } from "./describe.ts";
import { distinctCauses } from "./distinct-causes.ts";

/** A change of a watch in one line, after its time in UTC. */
export function watchLine(change: Change, time: Date): string {
  return `${time.toISOString().replace(/\.\d+/, "")} ${printable(describe(change))}\n`;
}

function describe(change: Change): string {
  switch (change.type) {
    case "resource": {
      const { resource: row, previous } = change;
      const [cause] = distinctCauses(row).filter(({ message }) => !row.message.includes(message));
      const line = `${fullName(row)} ${transition(previous, statusOf(row))} (${row.reason}): ${messageOf(row)}`;
      return [line, ...(cause ? [`${fullName(cause)}: ${cause.message}`] : []), ...warningsOf(row)].join("; ");
    }
    case "removed":
      return `${fullName(change.resource)} ${transition(change.resource.status, "removed")}`;
    case "check": {
      const { check, previous } = change;
      return inContext(check, `check ${check.name} ${transition(previous, stateOf(check))}: ${check.message}`);
    }
    case "cluster":
      return inContext(
        change,
        change.reachable
          ? "The cluster is reachable again"
          : "The cluster is unreachable; nothing in it counts as ready",
      );
    case "notice":
      return inContext(change, change.message);
    case "event":
      return `${fullName(change.object)} Warning ${eventLine(change.event)}`;
    case "log":
      return `${fullName(change.object)} ${change.log.lines.at(-1)}`;
  }
}

function transition(before: string | undefined, after: string): string {
  return before === undefined ? after : `${before} -> ${after}`;
}
