import type { Report, ResourceReport, WaitEvent } from "@kready/engine";
import type { CheckOptions } from "../../model/options.ts";
import { sharedController } from "../../system/abort.ts";
import type { Host } from "../create-host.ts";
import { createContainerLogs } from "./container-logs.ts";
import { type Culprit, findCulprits } from "./find-culprits.ts";
import { holdersOf, typesLeftIn } from "./namespace-holders.ts";
import { readLog } from "./read-log.ts";
import { amendRows, blockingRows, keyOf, withCauses } from "./rows.ts";
import { noteSightings, type Sighting } from "./sightings.ts";
import { createWarningEvents } from "./warning-events.ts";

/** Adds to reports what explains them and decides nothing: Warning events, logs, and what holds a namespace. */
export interface Enricher {
  /** The host for the loop to use, which lets the enricher see each object go by. */
  readonly host: Host;
  /** Starts to follow what explains a report of progress. */
  follow(report: Report): void;
  /** Reads all that explains a last report. It never rejects, and the caller bounds its time. */
  gather(report: Report): Promise<unknown>;
  /** A report with the Warning events that are known by now. */
  withEvents(report: Report): Report;
  /** A report with all that is known by now. */
  withEverything(report: Report): Report;
  close(): void;
}

/** What to add, and how. */
export interface Enriching extends Pick<CheckOptions, "logs" | "logLines"> {
  readonly once: boolean;
  /** Called when `withEvents` may have something new. */
  onNews(): void;
}

const DEFAULT_LOG_LINES = 10;
const MOST_NAMESPACES = 10;
const LOGS_HINT = "A container has crashed; add --logs to see its last lines";

/** Whether options ask for logs. */
export function wantsLogs({ logs, logLines }: Pick<CheckOptions, "logs" | "logLines">): boolean {
  return logs ?? logLines !== undefined;
}

/** Makes the enricher of one check or wait. */
export function createEnricher(host: Host, options: Enriching): Enricher {
  const { once, onNews, logLines = DEFAULT_LOG_LINES } = options;
  const lifetime = sharedController();
  const sightings = new Map<string, Sighting>();
  const holders = new Map<string, ResourceReport[]>();
  const events = createWarningEvents(host, { sightings, once, onNews });
  const read = async (culprit: Culprit) => {
    const cluster = await host.cluster();
    return cluster ? readLog(cluster, culprit, logLines, lifetime.signal) : { problem: "there is no cluster" };
  };
  const logs = wantsLogs(options) ? createContainerLogs(read) : undefined;
  const culpritsIn = (report: Report): Culprit[] => findCulprits(blockingRows(report), sightings);

  function findHolders(rows: readonly ResourceReport[]): Promise<unknown> {
    const stuck = rows
      .filter(({ kind, apiVersion }) => kind === "Namespace" && apiVersion === "v1")
      .map((row) => ({ row, types: typesLeftIn(sightings.get(keyOf(row))?.status ?? {}) }))
      .filter(({ types }) => types.length > 0);
    const find = async ({ row, types }: (typeof stuck)[number]): Promise<unknown> =>
      holders.set(keyOf(row), await holdersOf(host, row.name, types, lifetime.signal));
    return Promise.all(stuck.slice(0, MOST_NAMESPACES).map(find));
  }

  function withEvents(report: Report): Report {
    return amendRows(report, (row) => {
      const latest = events.of(row);
      return latest.length > 0 ? { events: latest } : undefined;
    });
  }

  function withEverything(report: Report): Report {
    // Files can hold a great many objects, and no cluster has shown any of them.
    if (sightings.size === 0 && !logs) return report;
    const explained = amendRows(withEvents(report), (row) => {
      const held = holders.get(keyOf(row));
      return held?.length ? { causes: [...(row.causes ?? []), ...held] } : undefined;
    });
    const culprits = culpritsIn(report);
    if (logs) return logs.addTo(explained, culprits);
    return culprits.some(({ crashed }) => crashed) ? { ...explained, notes: [LOGS_HINT] } : explained;
  }

  const serve: Host["serve"] = (demand, serving) => {
    const emit = (event: WaitEvent): void => {
      noteSightings(sightings, event);
      serving.emit(event);
    };
    return host.serve(demand, { ...serving, emit });
  };

  return {
    host: { ...host, serve },
    follow(report) {
      void events.follow(blockingRows(report).flatMap(withCauses));
      logs?.readNew(culpritsIn(report).filter(({ crashed }) => crashed));
    },
    gather(report) {
      const rows = blockingRows(report).flatMap(withCauses);
      return Promise.all([events.follow(rows), findHolders(rows), logs?.readAll(culpritsIn(report))]);
    },
    withEvents,
    withEverything,
    close() {
      lifetime.abort();
      events.close();
    },
  };
}
