import type { GatePlan, Report, ResourceReport } from "@kready/engine";
import type { Change } from "../model/change.ts";
import type { CheckOptions } from "../model/options.ts";
import { amendRows } from "./enrich/rows.ts";

/** The last step of a run. Nothing reaches the caller but through it. */
export interface Outlet {
  change(change: Change): void;
  report(report: Report): Report;
  text(text: string): string;
}

/** Characters in an event's message or a log's line. */
const MOST_CHARACTERS = 500;

/** Makes an outlet that hides a gate's secret params, and names the context. */
export function createOutlet(
  { gate, onChange }: Pick<CheckOptions, "onChange"> & { readonly gate?: GatePlan },
  context: () => string | undefined,
): Outlet {
  const redact = <T>(value: T): T => (gate ? gate.redact(value) : value);
  return {
    change(change) {
      const safe = redact(change);
      onChange?.(
        safe.type === "event" ? { ...safe, event: { ...safe.event, message: cut(safe.event.message) } } : safe,
      );
    },
    report({ errors, resources, checks, ...head }) {
      const named = { ...head, ...(context() && { context: context() }), errors, resources, checks };
      // Text is cut only now: half of a secret would not be recognised.
      return amendRows(redact(named), shortened);
    },
    text: redact,
  };
}

function shortened({ events, logs }: ResourceReport): Partial<ResourceReport> {
  return {
    ...(events && { events: events.map((event) => ({ ...event, message: cut(event.message) })) }),
    ...(logs && { logs: logs.map((log) => ({ ...log, lines: log.lines.map(cut) })) }),
  };
}

function cut(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS - 1)}…` : text;
}
