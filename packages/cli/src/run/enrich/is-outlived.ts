import { asMap, asText, type JsonMap } from "@kready/basics";
import { conditionOf, containersOf, type Sighting } from "./sightings.ts";

/** A fault is reported for a while before the object stops being ready: three failed probes take half a minute. */
const LEAD = 60_000;

const IMAGE_TROUBLE = /^(ErrImage|ImagePull|InvalidImage|ImageInspect|RegistryUnavailable)/;

/** When an Event last happened, in RFC 3339. */
export function lastSeen(event: JsonMap): string {
  const { series, lastTimestamp, eventTime, metadata } = event;
  return asText(asMap(series).lastObservedTime ?? lastTimestamp ?? eventTime ?? asMap(metadata).creationTimestamp);
}

/** Whether an object, as it is now, has got past what a Warning event says. An Event stays for an hour regardless. */
export function isOutlived(event: JsonMap, object: Sighting): boolean {
  const { kind, name, uid, fieldPath } = asMap(event.involvedObject);
  // The kubelet gives a Node's name as its uid.
  const isOfNamesake = !!uid && uid !== name && uid !== object.uid;
  if (isOfNamesake || wasReadySince(event, object.status)) return true;
  if (kind !== "Pod") return event.reason === "FailedCreate" && hasAllPods(object);
  if (event.reason === "FailedScheduling") return conditionOf(object.status, "PodScheduled").status === "True";
  const containers = containersOf(object.status);
  const container = containers.find((each) => asText(fieldPath).endsWith(`{${each.name}}`));
  if (container) return containerIsPast(event, container);
  // Volumes and the network come before any container.
  return containers.some((each) => startOf(each) >= Date.parse(lastSeen(event)));
}

function wasReadySince(event: JsonMap, status: JsonMap): boolean {
  const ready = conditionOf(status, "Ready");
  return Date.parse(asText(ready.lastTransitionTime)) - Date.parse(lastSeen(event)) > LEAD;
}

function hasAllPods({ replicas, status }: Sighting): boolean {
  const count = (field: string): number => Number(status[field] ?? 0);
  if (typeof replicas === "number") return count("replicas") >= replicas;
  if (count("desiredNumberScheduled") > 0) return count("currentNumberScheduled") >= count("desiredNumberScheduled");
  return count("active") + count("succeeded") + count("failed") > 0;
}

function containerIsPast(event: JsonMap, container: JsonMap): boolean {
  const { waiting, terminated } = asMap(container.state);
  const isWell = container.ready === true && (terminated !== undefined || !container.restartCount);
  const isAboutImage = /^(Failed to pull|Back-off pulling|Error: (ErrImage|ImagePull))/.test(asText(event.message));
  if (isAboutImage) return !IMAGE_TROUBLE.test(asText(asMap(waiting).reason));
  return isWell || startOf(container) > Date.parse(lastSeen(event));
}

/** The start of the earliest run that the status still tells of: what ended that run is still news. NaN with none. */
function startOf({ state, lastState }: JsonMap): number {
  const { running, terminated } = asMap(state);
  return Date.parse(asText(asMap(asMap(lastState).terminated ?? running ?? terminated).startedAt));
}
