/** A time of the fake clock, as Kubernetes writes it. */
export const timeOf = (milliseconds) => new Date(milliseconds).toISOString().replace(/\.\d+/, "");

const REVISION = "deployment.kubernetes.io/revision";
const specOf = (probed) => ({
  restartPolicy: "Always",
  containers: [{ name: "app", ...(probed && { readinessProbe: {} }) }],
});

/** The state of a container that has run since a time, after these earlier runs of `[from, to]`. */
export const running = (since, ...runs) => ({
  ready: true,
  restartCount: runs.length,
  state: { running: { startedAt: timeOf(since) } },
  lastState: runs
    .map(([from, to]) => ({ terminated: { exitCode: 1, startedAt: timeOf(from), finishedAt: timeOf(to) } }))
    .at(-1),
});

/** The states of a container that is not ready. */
export const CREATING = { state: { waiting: { reason: "ContainerCreating" } } };
export const CRASHED = { state: { terminated: { exitCode: 1, reason: "Error" } } };

/** A Deployment of one replica, its ReplicaSet and its Pod, whose container is in a state. */
export function deploymentOf(container, { name = "web", namespace = "default", probed = false, status = {} } = {}) {
  const labels = { app: name };
  const metadataOf = (own, owner) => ({
    name: own,
    namespace,
    uid: `${namespace}/${own}`,
    labels,
    annotations: { [REVISION]: "1" },
    ownerReferences: owner && [{ name: owner, uid: `${namespace}/${owner}` }],
  });
  const spec = { selector: { matchLabels: labels }, template: { spec: specOf(probed) } };
  const counts = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: container.ready ? 1 : 0 };
  return [
    {
      apiVersion: "v1",
      kind: "Pod",
      metadata: metadataOf(`${name}-a-1`, `${name}-a`),
      spec: specOf(probed),
      status: {
        phase: "Running",
        conditions: [{ type: "Ready", status: container.ready ? "True" : "False" }],
        containerStatuses: [{ name: "app", image: "web:1", ...container }],
      },
    },
    { apiVersion: "apps/v1", kind: "ReplicaSet", metadata: metadataOf(`${name}-a`, name), spec, status: counts },
    { apiVersion: "apps/v1", kind: "Deployment", metadata: metadataOf(name), spec, status: { ...counts, ...status } },
  ];
}

/** The status of a Deployment that was rolled back, and still has the abandoned revision's timeout. */
export const ROLLED_BACK = {
  conditions: [
    {
      type: "Progressing",
      status: "False",
      reason: "ProgressDeadlineExceeded",
      message: 'ReplicaSet "web-b" has timed out progressing.',
    },
  ],
};
