import { asMap, type JsonMap, withoutCopiesOfData } from "@kready/basics";
import type { ManifestTrait } from "../model/verdict.ts";
import { managersOf } from "../policy/managed-fields.ts";
import { isSecret } from "../policy/secrets.ts";
import { compare, type Place } from "./compare.ts";
import { applierAmong, isRecordOutdated, lastApplied } from "./evidence.ts";
import { type Evidence, weigh } from "./weigh.ts";

/** An object as its manifest has it. */
export interface Manifest {
  readonly object: JsonMap;
  /** When it was applied, where the applier's own record says that it was. */
  readonly appliedAt?: string;
}

/** How an object differs from its manifest. */
export interface Unapplied {
  /** The manifest has not been applied. Otherwise it may have been. */
  readonly isProved: boolean;
  readonly message: string;
}

/** Answers what a policy's `manifest` says of a difference, which is its `item`. */
export type TraitReader = (trait: ManifestTrait, item: JsonMap) => boolean;

const MOST_NAMED = 3;

/** Says whether a manifest has yet to be applied, by kubectl's record and by who owns each field. */
export function findUnapplied(manifest: Manifest, live: JsonMap, read: TraitReader): Unapplied | undefined {
  const declared = manifest.object;
  const managers = managersOf(live);
  const applied = lastApplied(live, declared);
  const { differences, agreed } = compare(
    { declared: comparable(declared), live: comparable(live), applied: applied ?? {} },
    managers,
  );
  const applier = applierAmong(live, managers, agreed);
  const hasRecord = applied && !isRecordOutdated(managers, applier);
  const evidence: Evidence = {
    record: manifest.appliedAt === undefined ? (hasRecord ? "kubectl" : undefined) : "known",
    applier,
    is: (trait, { path, key, declared, live }) => read(trait, withoutAbsent({ path, key, declared, live })),
  };
  // Another version need not have the same fields, so only those that both have can differ.
  const weighed = differences
    .filter((place) => declared.apiVersion === live.apiVersion || typeof place.declared === typeof place.live)
    .map((place) => ({ place, weight: weigh(place, evidence) }));
  const isProved = weighed.some(({ weight }) => weight === "proof");
  const places = weighed.filter(({ weight }) => weight === (isProved ? "proof" : "doubt")).map(({ place }) => place);
  return places.length > 0 ? { isProved, message: describeAll(places, evidence) } : undefined;
}

/** An object without the server's metadata, the status and a Secret's data. */
function comparable(object: JsonMap): JsonMap {
  const { apiVersion: _version, metadata, status: _status, ...rest } = object;
  const { labels, annotations } = isSecret(object) ? withoutCopiesOfData(metadata) : asMap(metadata);
  return { ...(isSecret(object) ? { type: object.type } : rest), metadata: { labels, annotations } };
}

function withoutAbsent(map: JsonMap): JsonMap {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== undefined && value !== null));
}

function describeAll(places: readonly Place[], { is }: Evidence): string {
  const decisive = places.filter((place) => is("decisive", place));
  const named = [...new Set([...decisive, ...places])].slice(0, MOST_NAMED);
  const more = places.length > MOST_NAMED ? [`and ${places.length - MOST_NAMED} more`] : [];
  return [...named.map((place) => describe(place, decisive.includes(place))), ...more].join("; ");
}

/** Any text but a decisive one may be a credential, so only its place is told. */
function describe({ path, declared, live }: Place, isDecisive: boolean): string {
  if (live === undefined) return `${path} is in the manifest, but not in the cluster`;
  if (declared === undefined) return `${path} is in the cluster, but no longer in the manifest`;
  const isHarmless = isDecisive || [declared, live].every((value) => ["boolean", "number"].includes(typeof value));
  return isHarmless
    ? `${path} is ${live} in the cluster, but ${declared} in the manifest`
    : `${path} differs from the manifest`;
}
