import { STATUSES } from "@kready/basics";
import type { Verdict } from "../model/verdict.ts";

/** The verdicts that are not Ready, by status and then by name. */
export function worstFirst(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts
    .filter(({ status }) => status !== "Ready")
    .sort((a, b) => STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status) || (a.name < b.name ? -1 : 1));
}
