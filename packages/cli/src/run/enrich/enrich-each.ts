import { cached } from "@kready/basics";
import type { Report } from "@kready/engine";
import { type Hosts, joinHosts } from "../hosts.ts";
import { createEnricher, type Enricher, type Enriching } from "./create-enricher.ts";

/** An enricher for each cluster, as one. Each sees only its own part of a report, where names are not ambiguous. */
export function enrichEach(hosts: Hosts, options: Enriching): Enricher {
  const enrichers = new Map([...hosts].map(([context, host]) => [context, createEnricher(host, options)]));
  const only = enrichers.get(undefined);
  if (only) return only;

  function partsOf(report: Report): { context?: string; enricher: Enricher; part: Report }[] {
    const [resources, checks] = [byContext(report.resources), byContext(report.checks)];
    return Array.from(enrichers, ([context, enricher]) => {
      const part = { ...report, resources: resources.get(context) ?? [], checks: checks.get(context) ?? [] };
      return { context, enricher, part };
    });
  }

  function amendEach(report: Report, amend: "withEvents" | "withEverything"): Report {
    const parts = partsOf(report).map(({ context, enricher, part }) => ({ ...enricher[amend](part), context }));
    const notes = parts.flatMap(({ context, notes = [] }) => notes.map((note) => `${context}: ${note}`));
    return {
      ...report,
      resources: parts.flatMap(({ resources }) => resources),
      checks: parts.flatMap(({ checks }) => checks),
      ...(notes.length > 0 && { notes }),
    };
  }

  return {
    host: joinHosts(new Map(Array.from(enrichers, ([context, { host }]) => [context, host]))),
    follow(report) {
      for (const { enricher, part } of partsOf(report)) enricher.follow(part);
    },
    gather: (report) => Promise.all(partsOf(report).map(({ enricher, part }) => enricher.gather(part))),
    withEvents: (report) => amendEach(report, "withEvents"),
    withEverything: (report) => amendEach(report, "withEverything"),
    close() {
      for (const enricher of enrichers.values()) enricher.close();
    },
  };
}

function byContext<T extends { readonly context?: string }>(rows: readonly T[]): Map<string | undefined, T[]> {
  const groups = new Map<string | undefined, T[]>();
  for (const row of rows) cached(groups, row.context, () => []).push(row);
  return groups;
}
