import { annotationOf, asMap, isMap, type JsonMap, LAST_APPLIED } from "@kready/basics";
import type { Manager } from "../policy/managed-fields.ts";
import { isSecret } from "../policy/secrets.ts";

/** The manifest that kubectl last applied, if it is of the same version. A Secret's is left unread. */
export function lastApplied(live: JsonMap, { apiVersion }: JsonMap): JsonMap | undefined {
  try {
    const applied: unknown = isSecret(live) ? undefined : JSON.parse(annotationOf(live, LAST_APPLIED));
    return isMap(applied) && applied.apiVersion === apiVersion ? applied : undefined;
  } catch {
    return undefined;
  }
}

/** The writer that applies manifests to an object: the one that owns most of this one's values, and then the latest. */
export function applierAmong(
  live: JsonMap,
  managers: readonly Manager[],
  agreed: ReadonlyMap<Manager, number>,
): Manager | undefined {
  const isUnedited = asMap(live.metadata).generation === 1;
  // Who has only changed a value owns none of the maps around it.
  const madeIt = ({ applies, fields }: Manager): boolean =>
    isUnedited || applies || Object.values(fields).some((top) => "." in asMap(top));
  const score = (manager: Manager): number => (agreed.get(manager) ?? 0) + (madeIt(manager) ? 0.5 : 0);
  return managers
    .filter((manager) => manager.subresource === "" && score(manager) > 0)
    .sort((a, b) => score(b) - score(a) || (a.time < b.time ? 1 : -1))[0];
}

/** Whether another tool has applied the object since kubectl did, and left kubectl's record behind. */
export function isRecordOutdated(managers: readonly Manager[], applier: Manager | undefined): boolean {
  const keepsRecord = ({ fields }: Manager): boolean =>
    `f:${LAST_APPLIED}` in asMap(asMap(fields["f:metadata"])["f:annotations"]);
  const keeper = managers.find(keepsRecord);
  return (
    !!keeper &&
    !!applier &&
    keeper !== applier &&
    (keeper.time < applier.time || (keeper.time === applier.time && applier.applies))
  );
}
