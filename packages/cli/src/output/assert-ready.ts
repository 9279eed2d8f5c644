import type { Report } from "@kready/engine";
import { printable } from "../system/printable.ts";
import { headline } from "./describe.ts";
import { onlyProblems } from "./problems.ts";
import { PLAIN } from "./style.ts";
import { toTable } from "./table.ts";

/** Throws unless a report passes. The error's message has the problems, worst first, with their causes and any logs. */
export function assertReady(report: Report): void {
  if (report.ready) return;
  const summary = printable(headline(report));
  const table = toTable(onlyProblems(report), { ...PLAIN, keepsOrder: true });
  // A table ends with its summary, but a test runner may show only an error's first line.
  const details = table.slice(0, table.lastIndexOf(summary)).trimEnd();
  const errors = report.errors.map((error) => `error: ${printable(error)}`).join("\n");
  const error = new Error([summary, details, errors].filter(Boolean).join("\n\n"));
  Error.captureStackTrace(error, assertReady);
  throw error;
}
