import { mistake } from "@kready/basics";
import { UsageError } from "../model/usage-error.ts";
import { describeError } from "../system/describe-error.ts";

/** The UsageError for a file that the system would not read. */
export function unreadable(source: string, error: unknown): UsageError {
  return new UsageError([mistake("unreadable-file", describeError(error), { source })]);
}
