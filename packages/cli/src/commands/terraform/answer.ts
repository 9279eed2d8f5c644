import type { CheckReport, Report, ResourceReport } from "@kready/engine";
import { detailsOf, headline, lineOf } from "../../output/describe.ts";
import { printable } from "../../system/printable.ts";
import { inQueryTerms } from "./query-keys.ts";

/** One thing in the way. */
interface Obstacle {
  readonly line: string;
  readonly details: readonly string[];
}

const MOST_IN_MESSAGE = 3;
/** A provisioner's error keeps only the last 8 kB of the output. */
const MOST_LINES = 15;

/** The `external` data source's result: a flat map of strings. */
export function resultOf(report: Report): Record<string, string> {
  const checks = report.checks.map(({ name, state, ready }) => [
    `check.${name}`,
    state === "skipped" ? state : String(ready),
  ]);
  const head = { ready: String(report.ready), status: report.status, message: messageOf(report) };
  return { ...head, ...Object.fromEntries(checks) };
}

/** Why a wait did not pass, as lines. The last one stands alone, and any before it add to it. */
export function reasonOf(report: Report): string[] {
  const obstacles = obstaclesOf(report);
  const lines = obstacles.flatMap(({ line, details }) => [line, ...details.map((detail) => `  ${detail}`)]);
  const saysMore = obstacles.length > MOST_IN_MESSAGE || lines.length > obstacles.length;
  const left = lines.length > MOST_LINES ? [`(${lines.length - MOST_LINES} more lines)`] : [];
  return [...(saysMore ? [...lines.slice(0, MOST_LINES), ...left].map(printable) : []), messageOf(report)];
}

/** It holds no time, so that a cluster that stays the same makes no change in a plan. */
function messageOf(report: Report): string {
  const lines = report.ready ? [] : obstaclesOf(report).map(({ line }) => line);
  const more = lines.length > MOST_IN_MESSAGE ? [`and ${lines.length - MOST_IN_MESSAGE} more`] : [];
  return printable([headline(report), ...lines.slice(0, MOST_IN_MESSAGE), ...more].join(" | "));
}

function obstaclesOf({ errors, checks, resources }: Report): Obstacle[] {
  const failing = checks.filter(({ state, optional }) => state === "failing" && !optional);
  const unread = errors.map((error) => ({ line: inQueryTerms(error), details: [] }));
  const explained = ({ message }: CheckReport | ResourceReport): boolean => errors.includes(message);
  return [
    ...unread,
    ...failing.filter((check) => !explained(check)).map(ofCheck),
    ...blocking(resources)
      .filter((row) => !explained(row))
      .map(ofResource),
  ];
}

function ofCheck({ name, message, resources }: CheckReport): Obstacle {
  const rows = blocking(resources);
  const details = rows.flatMap((row) => [lineOf(row), ...detailsOf(row).map((line) => `  ${line}`)]);
  return { line: `${name}: ${message}`, details: details.length > 1 ? details : [] };
}

function ofResource(row: ResourceReport): Obstacle {
  const line = [row, ...(row.causes?.slice(0, 1) ?? [])].map(lineOf).join("; ");
  const details = detailsOf(row);
  return { line, details: details.every((detail) => line.includes(detail)) ? [] : details };
}

function blocking(rows: readonly ResourceReport[]): ResourceReport[] {
  return rows.filter(({ ready, ignored }) => !ready && !ignored);
}
