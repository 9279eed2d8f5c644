apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kruise-workload
spec:
  description: An OpenKruise workload is ready once it has exactly the Pods that it wants, all updated and available.
  sources:
    - https://github.com/openkruise/kruise/blob/HEAD/apis/apps/v1alpha1/cloneset_types.go
    - https://github.com/openkruise/kruise/blob/HEAD/apis/apps/v1beta1/statefulset_types.go
    - https://github.com/openkruise/kruise/blob/HEAD/apis/apps/v1alpha1/daemonset_types.go
    - https://github.com/openkruise/kruise-game/blob/HEAD/apis/v1alpha1/gameserverset_types.go
  match:
    - {group: apps.kruise.io, kind: CloneSet}
    - {group: apps.kruise.io, kind: StatefulSet}
    - {group: apps.kruise.io, kind: DaemonSet}
    - {group: game.kruise.io, kind: GameServerSet}
  variables:
    wanted: "kind == 'DaemonSet' ? status.?desiredNumberScheduled.orValue(0) : spec.?replicas.orValue(1)"
    existing: status.?replicas.or(status.?currentNumberScheduled).orValue(0)
    updated: status.?updatedReplicas.or(status.?updatedNumberScheduled).or(status.?updatedReadyReplicas).orValue(0)
    available: status.?availableReplicas.or(status.?numberAvailable).or(status.?updatedAvailableReplicas).or(status.?readyReplicas).orValue(0)
    # A v1alpha1 CloneSet keeps these settings directly under updateStrategy.
    strategy: spec.?updateStrategy.rollingUpdate.or(spec.?updateStrategy).orValue({})
    partition: string(variables.strategy.?partition.orValue(0))
    heldBack: >-
      variables.partition.endsWith('%')
      ? (int(variables.partition.replace('%', '')) * variables.wanted + 99) / 100 : int(variables.partition)
    progress: "'%d of %d Pods are updated and %d available'.format([variables.updated, variables.wanted, variables.available])"
  related:
    pods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      passOn: true
  rules:
    - name: not-observed
      when: "!has(status.observedGeneration)"
      status: Progressing
      message: The controller has not reported on it yet
    - name: paused
      when: variables.strategy.?paused.orValue(false)
      status: Suspended
      message: Updates are paused; ${variables.progress}
    - name: pods-refused
      when: "['FailedScale', 'FailedUpdate', 'FailedCreatePod', 'FailedUpdatePod'].exists(t, isTrue(t))"
      status: Degraded
    - name: available
      when: >-
        variables.existing == variables.wanted && variables.available >= variables.wanted
        && (variables.updated >= variables.wanted || spec.?updateStrategy.type.orValue('') == 'OnDelete')
      status: Ready
      message: ${variables.progress}
    - name: timed-out
      when: isFalse('Progressing') && condition('Progressing').reason == 'ProgressDeadlineExceeded'
      status: Degraded
    - name: partitioned
      when: >-
        variables.heldBack > 0 && variables.updated < variables.wanted
        && (kind == 'DaemonSet' || variables.existing == variables.wanted)
        && variables.updated >= status.?expectedUpdatedReplicas.orValue(variables.wanted - variables.heldBack)
      status: Suspended
      message: The update has reached its partition; ${variables.progress}
    - name: rolling-out
      status: Progressing
      message: ${variables.progress}
