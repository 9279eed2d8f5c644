import { cached } from "@kready/basics";
import type { Change } from "@kready/engine";
import { fullName, inContext, messageOf, stateOf, statusOf } from "../describe.ts";

/** How a status looks on a page. */
export type Tone = "good" | "waiting" | "bad" | "idle";

/** A status that an object or a check has had, from so many milliseconds into the run until the next. */
export interface Span {
  readonly from: number;
  readonly status: string;
  readonly tone: Tone;
  /** The last that it had. */
  readonly message: string;
}

/** A bar has no room for more. Past them, only the latest status is kept. */
const MOST_SPANS = 200;

const TONES: Readonly<Record<string, Tone>> = {
  Ready: "good",
  passed: "good",
  Degraded: "bad",
  Failed: "bad",
  failing: "bad",
  Suspended: "idle",
  NotFound: "idle",
  skipped: "idle",
};

/** The tone of an object's status or a check's state. */
export function toneOf(status: string, passes: boolean): Tone {
  return status === "Ready" && !passes ? "waiting" : (TONES[status] ?? "waiting");
}

/** The name under which a check stands among the objects. */
export function nameOfCheck(check: { readonly name: string; readonly context?: string }): string {
  return inContext(check, `check ${check.name}`);
}

/** The statuses that everything has had during a run, by its full name. */
export class History {
  readonly spans = new Map<string, Span[]>();
  /** When the run began, in milliseconds since 1970. */
  readonly start: number;

  constructor(start: number) {
    this.start = start;
  }

  note(change: Change, time: number): void {
    const from = time - this.start;
    if (change.type === "resource") {
      const { resource: row } = change;
      this.add(fullName(row), {
        from,
        status: statusOf({ ...row, settling: false }),
        tone: toneOf(row.status, row.ready),
        message: messageOf(row),
      });
    } else if (change.type === "check") {
      const { check } = change;
      this.add(nameOfCheck(check), {
        from,
        status: stateOf(check),
        tone: toneOf(check.state, check.ready),
        message: check.message,
      });
    } else if (change.type === "removed")
      this.add(fullName(change.resource), { from, status: "Gone", tone: "idle", message: "" });
  }

  private add(name: string, span: Span): void {
    const spans = cached(this.spans, name, () => []);
    const last = spans.at(-1);
    if (last?.status === span.status) spans[spans.length - 1] = { ...span, from: last.from };
    else spans.splice(MOST_SPANS - 1, 1, span);
  }
}
