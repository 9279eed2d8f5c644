import { suggest } from "./nearest.ts";

/** Every status, from best to worst. */
export const STATUSES = [
  "Ready",
  "Suspended",
  "Progressing",
  "Terminating",
  "NotFound",
  "Unknown",
  "Degraded",
  "Failed",
] as const;

/** How an object, a check or a set of them is doing. */
export type Status = (typeof STATUSES)[number];

/** The worse of two statuses. */
export function worse(a: Status, b: Status): Status {
  return STATUSES.indexOf(b) > STATUSES.indexOf(a) ? b : a;
}

/** Statuses from their names in any case, or a message that names the one that is none. */
export function parseStatuses(names: readonly string[]): Status[] | string {
  const statuses = names.map((name) => STATUSES.find((status) => status.toLowerCase() === name.trim().toLowerCase()));
  const wrong = names[statuses.indexOf(undefined)];
  if (wrong === undefined) return statuses as Status[];
  return `"${wrong}" is not a status${suggest(wrong, STATUSES)} (one of ${STATUSES.join(", ")})`;
}
