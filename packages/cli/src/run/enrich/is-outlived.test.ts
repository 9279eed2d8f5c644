import { expect, test } from "vitest";
import { isOutlived } from "./is-outlived.ts";

const at = (minute) => `2026-01-01T00:${String(minute).padStart(2, "0")}:00Z`;
const ofContainer = (message) => ({ message, involvedObject: { kind: "Pod", fieldPath: "spec.containers{web}" } });
const ofPod = (reason) => ({ reason, involvedObject: { kind: "Pod" } });
const withContainer = (container) => ({ status: { containerStatuses: [{ name: "web", ...container }] } });
const runningSince = (minute, more) => withContainer({ state: { running: { startedAt: at(minute) } }, ...more });
const waitingFor = (reason) => withContainer({ state: { waiting: { reason } } });
const afterRunFrom = (minute) => ({ restartCount: 1, lastState: { terminated: { startedAt: at(minute) } } });
const unreadySince = (minute) => ({ status: { conditions: [{ type: "Ready", lastTransitionTime: at(minute) }] } });
const REFUSED = { reason: "FailedCreate", involvedObject: { kind: "StatefulSet" } };

test.for([
  ["a mount, while no container runs", ofPod("FailedMount"), waitingFor("ContainerCreating"), false],
  ["a mount, once one does", ofPod("FailedMount"), runningSince(11), true],
  ["a pull that still fails", ofContainer("Failed to pull image"), waitingFor("ImagePullBackOff"), false],
  ["a pull that has worked", ofContainer("Failed to pull image"), waitingFor("CreateContainerConfigError"), true],
  ["a probe of the present run", ofContainer("Readiness probe failed"), runningSince(9), false],
  ["a probe that has passed", ofContainer("Readiness probe failed"), runningSince(9, { ready: true }), true],
  ["a probe that ended the last run", ofContainer("Liveness probe failed"), runningSince(11, afterRunFrom(9)), false],
  ["a probe of a run before that", ofContainer("Liveness probe failed"), runningSince(12, afterRunFrom(11)), true],
  ["Pods that are still refused", REFUSED, { replicas: 2, status: { replicas: 1 } }, false],
  ["Pods that were made after all", REFUSED, { replicas: 2, status: { replicas: 2 } }, true],
  ["a fault that led to this spell", { involvedObject: { kind: "Node" } }, unreadySince(11), false],
  ["a fault from before it", { involvedObject: { kind: "Node" } }, unreadySince(30), true],
  ["a Node, by the kubelet", { involvedObject: { kind: "Node", name: "a", uid: "a" } }, { status: {} }, false],
])("an event at minute 10 about %s", ([, event, object, outlived]) => {
  expect(isOutlived({ lastTimestamp: at(10), ...event }, { uid: "1", ...object })).toBe(outlived);
});
