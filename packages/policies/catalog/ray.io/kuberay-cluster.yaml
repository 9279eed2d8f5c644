apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kuberay-cluster
spec:
  description: A Ray cluster is ready once its head Pod and all the workers that it wants are ready.
  sources:
    - https://github.com/ray-project/kuberay/blob/HEAD/ray-operator/apis/ray/v1/raycluster_types.go
    - https://github.com/ray-project/kuberay/blob/HEAD/ray-operator/controllers/ray/utils/consistency.go
  match:
    - {group: ray.io, kind: RayCluster}
  # The operator skips a status update that would only change observedGeneration.
  staleness: ignore
  variables:
    state: status.?state.orValue('')
    # Older operators set no conditions, and the oldest count only running workers.
    hasConditions: condition('HeadPodReady').present
    headReady: "variables.hasConditions ? isTrue('HeadPodReady') : variables.state == 'ready'"
    ready: "status.?readyWorkerReplicas.orValue(variables.hasConditions ? 0 : status.?availableWorkerReplicas.orValue(0))"
    wanted: status.?desiredWorkerReplicas.orValue(0)
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: The cluster is suspended
    - name: replica-failure
      when: isTrue('ReplicaFailure')
      status: Degraded
    - name: reconcile-failed
      when: variables.state == 'failed'
      status: Degraded
      message: ${status.?reason}
    - name: head-lost
      when: isTrue('RayClusterProvisioned') && isFalse('HeadPodReady')
      status: Degraded
    # desiredWorkerReplicas may be for an earlier spec. CEL has no sum, so each group is a lower bound.
    - name: scale-up-not-seen
      when: >-
        variables.headReady && variables.ready >= variables.wanted
        && spec.?workerGroupSpecs.orValue([]).exists(group, !group.?suspend.orValue(false)
        && group.?replicas.orValue(0) > variables.ready && group.?maxReplicas.orValue(group.replicas) > variables.ready)
      status: Progressing
      reason: Stale
      message: The spec asks for more than the ${variables.ready} workers that are ready
    - name: scaling-down
      when: >-
        status.?desiredWorkerReplicas.hasValue() && variables.ready > variables.wanted && !spec.?enableInTreeAutoscaling.orValue(false)
      status: Progressing
      reason: ScalingDown
      message: ${variables.ready} workers remain, and ${variables.wanted} are wanted
    - name: ready
      when: "!isTrue('RayClusterSuspending') && variables.headReady && variables.ready >= variables.wanted"
      status: Ready
      message: The head and ${variables.ready} workers are ready
    - name: provisioning
      status: Progressing
      message: "The head is ${variables.headReady ? 'ready' : 'not ready'}, and ${variables.ready} of ${variables.wanted} workers are ready"
