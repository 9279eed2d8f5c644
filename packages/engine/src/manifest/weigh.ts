import { isMap } from "@kready/basics";
import type { ManifestTrait } from "../model/verdict.ts";
import type { Manager } from "../policy/managed-fields.ts";
import { isEmpty, keysOfItems } from "./claims.ts";
import { isEqual, type Place } from "./compare.ts";

/** What is known of how an object was applied. */
export interface Evidence {
  /** `known`: this very manifest was applied. `kubectl`: each place has the value that was applied last. */
  readonly record?: "known" | "kubectl";
  readonly applier?: Manager;
  is(trait: ManifestTrait, place: Place): boolean;
}

/** A difference proves that the manifest has not been applied, leaves a doubt, or has another explanation. */
export type Weight = "proof" | "doubt" | undefined;

/** Weighs one difference between a manifest and the cluster. */
export function weigh(place: Place, evidence: Evidence): Weight {
  const weight = place.declared === undefined ? ofRemoval(place, evidence) : ofValue(place, evidence);
  if (weight !== "proof" || !evidence.is("volatile", place)) return weight;
  return evidence.is("rewritten", place) ? undefined : "doubt";
}

/** The manifest has a value that the cluster lacks, or has otherwise. */
function ofValue(place: Place, { record, applier, is }: Evidence): Weight {
  const own = place.claims.find(({ manager }) => isSameWriter(manager, applier));
  const isTakenOver = !own && place.claims.some(({ isExact }) => isExact || place.live !== undefined);
  if (record === "known" || (record === "kubectl" && isEqual(place.applied, place.declared))) {
    return isTakenOver && is("decisive", place) && !is("rewritten", place) ? "doubt" : undefined;
  }
  if (record === "kubectl" && !isTakenOver) return "proof";
  if (is("rewritten", place)) return undefined;
  if (record === "kubectl" || is("decisive", place)) return "proof";
  if (isTakenOver) return undefined;
  if (!applier) return "doubt";
  if (place.live !== undefined) return own && !is("rewritable", place) ? "proof" : "doubt";
  // What was sent and is not there has been dropped by the server. A field that it does not know is not even owned.
  if (own?.isExact) return undefined;
  return applier.applies || place.isItem || is("verbatim", place) ? "proof" : "doubt";
}

/** The cluster has something that the manifest does not. That counts only if an earlier manifest put it there. */
function ofRemoval(place: Place, { record, applier, is }: Evidence): Weight {
  if (record) return record === "kubectl" && (place.applied ?? null) !== null ? "proof" : undefined;
  const own = place.claims.find(({ manager }) => isSameWriter(manager, applier));
  if (!own) return undefined;
  // A writer that updates owns the defaults too, and one that sends an empty map owns it whatever is put into it.
  const wasSent = own.isExact && own.manager.applies && !(isMap(place.live) && isEmpty(own.fields));
  const isNoDefault = (own.isExact && place.isItem) || !!keysOfItems([own]) || is("verbatim", place);
  // The server notes who owns what before admission runs, so only what lies within a whole may be admission's.
  const mayBeAdded = (): boolean => is("rewritten", place) || (!own.isExact && is("rewritable", place));
  return (wasSent || isNoDefault) && !mayBeAdded() ? "proof" : undefined;
}

function isSameWriter(manager: Manager, applier: Manager | undefined): boolean {
  return manager.name === applier?.name && manager.subresource === "";
}
