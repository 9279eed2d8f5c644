import { asText, namesRevision } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { OwnReason } from "../model/reasons.ts";
import type { Verdict } from "../model/verdict.ts";
import type { TrackContext } from "./context.ts";
import type { Subject } from "./role.ts";

/** A verdict in place of one that, whatever it says, says it of another version than the one that is awaited. */
export function notYet(
  { apiVersion, kind, namespace, name }: Verdict,
  reason: OwnReason<"Progressing">,
  message: string,
): Verdict {
  return { apiVersion, kind, namespace, name, status: "Progressing", reason, message };
}

/** Holds an assessment back while the object's policy has a `revision`, and that is not the wanted one. */
export function atRevision(
  assessment: Assessment,
  wanted: string,
  { entry, reader }: Subject,
  { verdicts }: TrackContext,
): Assessment {
  const reading = verdicts.read(entry, "revision", { reader, decides: true });
  if (!reading) return assessment;
  const found = [...new Set([reading.value].flat().map(asText))].filter(Boolean);
  if (found.some((each) => namesRevision(wanted, each))) return { ...assessment, revision: "wanted" };
  const { verdict } = assessment;
  const standing = verdict.status === "Ready" ? "" : `; it is ${verdict.status}: ${verdict.message}`;
  const where =
    found.length > 0 ? `It is at ${found.join(" and ")}, not at` : "It has no revision yet, so it is not at";
  const message = reading.error ?? `${where} ${wanted}${standing}`;
  return {
    verdict: notYet(verdict, "OtherRevision", message),
    ready: false,
    pending: reading.pending,
    revision: "other",
  };
}
