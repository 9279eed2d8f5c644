import type { CheckReport, Report, ResourceReport } from "@kready/engine";
import { detailsOf, headline, lineOf, lineWithCause, nameOf, notesOf, warningsOf } from "../../output/describe.ts";
import { rowsOfChecks } from "../../output/table.ts";
import { truncate } from "../../system/fit.ts";
import { printable } from "../../system/printable.ts";
import { withKeys } from "./reword.ts";

/** One thing in the way. */
interface Obstacle {
  readonly line: string;
  readonly details: readonly string[];
}

/** How much of a reason can be shown. */
interface Room {
  readonly characters: number;
  readonly lines: number;
  readonly longestLine: number;
}

const MOST_IN_MESSAGE = 3;
/** A provisioner's error keeps only the last 8 kB of the output. */
const PROVISIONER_ROOM: Room = { characters: 5000, lines: 15, longestLine: 300 };
const PROVIDER_ROOM: Room = { characters: 50_000, lines: 200, longestLine: 5000 };

/** The `external` data source's result: a flat map of strings. */
export function resultOf(report: Report, unneeded: readonly string[]): Record<string, string> {
  const checks = report.checks.map(({ name, state, ready }) => [
    `check.${name}`,
    state === "skipped" ? state : String(ready),
  ]);
  const head = { ready: String(report.ready), status: report.status, message: messageOf(report) };
  return { ...head, ...Object.fromEntries([...checks, ...unneeded.map((name) => [`unneeded.${name}`, "true"])]) };
}

/** Why a wait did not pass, as lines. The last one stands alone, and any before it add to it. */
export function reasonOf(report: Report): string[] {
  const obstacles = obstaclesOf(report);
  const lines = linesOf(obstacles);
  const saysMore = obstacles.length > MOST_IN_MESSAGE || lines.length > obstacles.length;
  const notes = notesOf(report).map(withKeys).slice(0, MOST_IN_MESSAGE);
  return [...fitting([...notes, ...(saysMore ? lines : [])], PROVISIONER_ROOM), messageOf(report)];
}

/** The same where there is room for it all: how it ended, and then each thing in the way once. */
export function wholeReasonOf(report: Report): string[] {
  const said = [headline(report), ...notesOf(report)].map(withKeys);
  return fitting([...said, ...linesOf(obstaclesOf(report))], PROVIDER_ROOM);
}

function linesOf(obstacles: readonly Obstacle[]): string[] {
  return obstacles.flatMap(({ line, details }) => [line, ...details.map((detail) => `  ${detail}`)]);
}

function fitting(lines: readonly string[], room: Room): string[] {
  const kept: string[] = [];
  let [left, linesLeft] = [room.characters, room.lines];
  for (const line of lines.map((each) => truncate(printable(each), room.longestLine))) {
    left -= line.length + 1;
    // The lines of a log were asked for by number, so only their size counts.
    if (!line.trimStart().startsWith("│")) linesLeft--;
    if (left < 0 || linesLeft < 0) return [...kept, `(${lines.length - kept.length} more lines)`];
    kept.push(line);
  }
  return kept;
}

/** It holds no time, so that a cluster that stays the same makes no change in a plan. */
export function messageOf(report: Report): string {
  const lines = [...(report.ready ? [] : obstaclesOf(report).map(({ line }) => line)), ...passingWarnings(report)];
  const more = lines.length > MOST_IN_MESSAGE ? [`and ${lines.length - MOST_IN_MESSAGE} more`] : [];
  return printable([withKeys(headline(report)), ...lines.slice(0, MOST_IN_MESSAGE), ...more].join(" | "));
}

/** The warnings of what passes. The others are among the obstacles. */
export function passingWarnings({ resources, checks }: Report): string[] {
  const passing = [...resources, ...rowsOfChecks(checks)].filter((row) => row.ready);
  return passing.flatMap((row) => warningsOf(row).map((warning) => `${nameOf(row)} ${warning}`));
}

function obstaclesOf({ errors, checks, resources }: Report): Obstacle[] {
  const failing = checks.filter(({ state, optional }) => state === "failing" && !optional);
  const unread = errors.map((error) => ({ line: withKeys(error), details: [] }));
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
  const line = lineWithCause(row);
  const details = detailsOf(row);
  return { line, details: details.every((detail) => line.includes(detail)) ? [] : details };
}

function blocking(rows: readonly ResourceReport[]): ResourceReport[] {
  return rows.filter(({ ready, ignored }) => !ready && !ignored);
}
