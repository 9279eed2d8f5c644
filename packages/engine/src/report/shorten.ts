import type { Change } from "../model/change.ts";
import type { Report, ResourceReport } from "../model/documents.ts";

/** Characters kept of an event's message or a log's line. */
const MOST_CHARACTERS = 500;

/** Cuts the events and logs in a report. That comes after its secrets are hidden: half of one would not be recognised. */
export function shortenReport(report: Report): Report {
  const checks = report.checks.map((check) => ({ ...check, resources: check.resources.map(shortenRow) }));
  const { resources, earlier } = report;
  return {
    ...report,
    resources: resources.map(shortenRow),
    checks,
    ...(earlier && { earlier: earlier.map(shortenRow) }),
  };
}

/** The same for a change. */
export function shortenChange(change: Change): Change {
  if (change.type === "log") return { ...change, log: { ...change.log, lines: change.log.lines.map(cut) } };
  return change.type === "event"
    ? { ...change, event: { ...change.event, message: cut(change.event.message) } }
    : change;
}

function shortenRow(row: ResourceReport): ResourceReport {
  const { events, logs, causes } = row;
  if (!events && !logs && !causes) return row;
  return {
    ...row,
    ...(causes && { causes: causes.map(shortenRow) }),
    ...(events && { events: events.map((event) => ({ ...event, message: cut(event.message) })) }),
    ...(logs && { logs: logs.map((log) => ({ ...log, lines: log.lines.map(cut) })) }),
  };
}

function cut(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS - 1)}…` : text;
}
