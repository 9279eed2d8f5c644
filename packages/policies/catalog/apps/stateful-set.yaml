apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: stateful-set
spec:
  description: A StatefulSet is ready once all its replicas are available, and those that its strategy updates are updated.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/statefulset/stateful_set_utils.go
  match:
    - {group: apps, kind: StatefulSet}
  extends: pod-workload
  variables:
    total: status.?replicas.orValue(0)
    # Older controllers report no availableReplicas, and clear updatedReplicas when a rollout ends.
    available: status.?availableReplicas.orValue(status.?readyReplicas.orValue(0))
    updated: >-
      status.?updatedReplicas.orValue(status.?currentRevision == status.?updateRevision ? status.?currentReplicas.orValue(0) : 0)
    onDelete: spec.?updateStrategy.type.orValue('') == 'OnDelete'
    partition: spec.?updateStrategy.rollingUpdate.partition.orValue(0)
    toUpdate: "variables.onDelete ? 0 : variables.wanted - variables.partition"
    inOrder: spec.?podManagementPolicy.orValue('OrderedReady') == 'OrderedReady'
    settled: >-
      (variables.wanted > 0 || status.?observedGeneration.hasValue())
      && variables.available >= variables.wanted && variables.total <= variables.wanted
    progress: >-
      variables.total > variables.wanted
      ? 'Scaling down from %d to %d replicas'.format([variables.total, variables.wanted])
      : variables.updated < variables.toUpdate && variables.updated < variables.total
      ? '%d of %d replicas are updated'.format([variables.updated, variables.toUpdate])
      : '%d of %d replicas are available'.format([variables.available, variables.wanted])
    revision: status.?updateRevision.orValue('')
    firstToUpdate: spec.?ordinals.start.orValue(0) + variables.partition
    outdated: "variables.onDelete || variables.revision == '' ? [] : related.outdatedPods"
    timeToStart: duration('1m')
    placing: "['.containers[*].resources.requests.*', '.tolerations[*]']"
    # In order, the controller replaces no Pod until all are ready, be it the very Pod that the update would mend. One
    # that finds no node may be waiting for a new one, unless the update changes where it fits.
    blockers: >-
      !variables.inOrder || countOf(variables.outdated, 'Degraded') + countOf(variables.outdated, 'Progressing') == 0 ? []
      : variables.outdated.filter(pod, statusOf(pod) == 'Degraded'
        || statusOf(pod) == 'Progressing' && (isFalse(pod, 'PodScheduled')
          ? variables.placing.exists(path, !jsonPath(variables.podSpec, path).all(value, value in jsonPath(pod.spec, path)))
            || pod.spec.?nodeSelector != variables.podSpec.?nodeSelector || pod.spec.?affinity != variables.podSpec.?affinity
          : since(pod, 'Ready') > variables.timeToStart))
    story: >-
      [firstOf(worstOf(related.pods), worstOf(variables.outdated)), variables.progress].filter(text, text != '').join('; ')
    lastCreated: (related.allPods.map(pod, pod.metadata.?creationTimestamp.orValue('')) + ['']).max()
    # A quota's or a webhook's refusal shows only in an Event, which is outlived once a Pod has been made since.
    events: >-
      variables.events.filter(e, e.reason != 'FailedCreate' || e.time == ''
        || variables.lastCreated <= e.time)
    refusal: variables.events.filter(e, e.reason == 'FailedCreate').last()
  related:
    allPods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: "!(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
    # The Pods that the strategy is still to replace.
    outdatedPods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: >-
        !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])
        && item.metadata.?labels[?'controller-revision-hash'].orValue(variables.revision) != variables.revision
        && item.metadata.name.matches('-[0-9]+$') && int(item.metadata.name.split('-').last().value()) >= variables.firstToUpdate
    # Under a partition or OnDelete, Pods of an earlier revision are still wanted.
    pods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: >-
        !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])
        && (variables.toUpdate < variables.wanted
          || item.metadata.?labels[?'controller-revision-hash'].orValue('') == variables.revision)
      passOn: true
    # KEDA and Knative themselves take a workload to zero and back.
    autoscalers:
      group: autoscaling
      kind: HorizontalPodAutoscaler
      selector: "!scaledobject.keda.sh/name"
      where: >-
        item.?spec.scaleTargetRef.kind.orValue('') == kind
        && item.?spec.scaleTargetRef.name.orValue('') in [metadata.name, metadata.name + '-primary']
        && item.?spec.minReplicas.orValue(1) > 0
        && !item.metadata.?ownerReferences.orValue([]).exists(owner, owner.kind in ['ScaledObject', 'PodAutoscaler'])
      causes: false
  warnings:
    # Flagger keeps a canary's target at zero, and copies its autoscaler for the primary.
    - name: autoscaler-disabled
      description: >-
        The workload is at zero, where an autoscaler with a minimum above zero does nothing. Scale it to 1. One that
        KEDA, Knative or Flagger keeps at zero is excused.
      when: >-
        variables.wanted == 0 && size(related.autoscalers) > 0
        && related.autoscalers.all(each, each.spec.scaleTargetRef.name == metadata.name)
      message: >-
        It is at zero, which disables HorizontalPodAutoscaler ${related.autoscalers[0].metadata.name} despite its minimum
        of ${related.autoscalers[0].spec.?minReplicas.orValue(1)}
  # The status can arrive before the Pods that it counts, and those have yet to prove themselves.
  provisional:
    parts: variables.minReady
    when: >-
      variables.mayHideFaults && variables.minReady == 0 && status.?updateRevision.hasValue() && size(related.pods) < variables.available
    since: metadata.?creationTimestamp.orValue('')
  explain:
    events: variables.events
  message: ${variables.story}
  rules:
    - name: enough-ready
      when: >-
        variables.mayHaveEnough && variables.updated >= variables.minReady
        && countOf(related.pods, 'Ready') >= variables.minReady && countOf(related.pods, 'Degraded') == 0
      status: Ready
      reason: EnoughReady
      message: ${countOf(related.pods, 'Ready')} of ${variables.wanted} new Pods are ready, and ${variables.minReady} will do
    - name: pods-crashing
      when: variables.settled && variables.mayHideFaults && countOf(related.pods, 'Degraded') > 0
      status: Degraded
    - name: pods-ahead-of-status
      when: variables.settled && variables.mayHideFaults && countOf(related.pods, 'Progressing') > 0
      status: Progressing
    - name: rolled-out
      when: variables.settled && variables.updated >= variables.wanted
      status: Ready
      reason: RolledOut
      message: ${variables.progress}
    # After a rollback, the Pods below the partition count as updated, so the count alone looks complete.
    - name: canary-remains
      when: variables.settled && variables.toUpdate > 0 && variables.updated >= variables.toUpdate && size(variables.outdated) > 0
      status: Progressing
      reason: RollingOut
      message: Pod ${variables.outdated[0].metadata.name} is above the partition, and still runs another revision
    - name: rolling-back
      when: >-
        variables.settled && variables.toUpdate > 0
        && status.?updateRevision.hasValue() && status.?currentRevision == status.?updateRevision
      status: Progressing
      reason: RollingOut
      message: ${variables.updated} of ${variables.wanted} replicas are rolled back
    - name: updates-held-back
      when: variables.settled && variables.updated >= variables.toUpdate
      status: Ready
      reason: "${variables.onDelete ? 'OnDelete' : 'Partitioned'}"
      message: >-
        ${variables.progress}; ${variables.updated} updated, and the rest
        ${variables.onDelete ? 'update when their Pods are deleted' : 'are below the partition'}
    - name: not-observed
      when: "!has(status.observedGeneration) && variables.total == 0"
      status: Progressing
      reason: NotObserved
      message: The StatefulSet controller has not reported yet
    - name: old-pod-blocks
      description: The rollout waits for an old Pod that will never be ready. Delete the Pod that the message names.
      when: size(variables.blockers) > 0
      skipWithoutTime: true
      status: Degraded
      reason: RolloutBlocked
      message: >-
        Pod ${variables.blockers[0].metadata.name} must be deleted: the controller will not update it while it is
        unready. ${worstOf(variables.blockers)}
    - name: pods-refused
      description: A quota, a webhook or another admission check refuses the Pods.
      when: variables.total < variables.wanted && variables.refusal.hasValue()
      status: Degraded
      reason: FailedCreate
      message: ${variables.refusal.?message}
    - name: pods-degraded
      when: countOf(related.pods, 'Degraded') > 0
      status: Degraded
    - name: rolling-out
      status: Progressing
      reason: RollingOut
