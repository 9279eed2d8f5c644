apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: replica-set
spec:
  description: A ReplicaSet or ReplicationController is ready once it has exactly its replicas, all available.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
  match:
    - {group: apps, kind: ReplicaSet}
    - {group: extensions, kind: ReplicaSet}
    - {group: "", kind: ReplicationController}
  extends: pod-workload
  variables:
    total: status.?replicas.orValue(0)
    available: status.?availableReplicas.orValue(0)
    progress: >-
      variables.total > variables.wanted
      ? 'Scaling down from %d to %d replicas'.format([variables.total, variables.wanted])
      : '%d of %d replicas are available'.format([variables.available, variables.wanted])
    complete: variables.available >= variables.wanted && variables.total <= variables.wanted
    story: "[worstOf(related.pods), variables.progress].filter(text, text != '').join('; ')"
  related:
    pods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      passOn: true
    rejectedPods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: item.?status.phase.orValue('') == 'Failed' && item.status.?message.orValue('').startsWith('Pod was rejected')
      causes: false
  # The status can arrive before the Pods that it counts, and those have yet to prove themselves.
  provisional:
    parts: variables.minReady
    when: >-
      variables.mayHideFaults && variables.minReady == 0 && has(status.fullyLabeledReplicas) && size(related.pods) < variables.available
    since: metadata.?creationTimestamp.orValue('')
  message: ${variables.story}
  rules:
    - name: not-observed
      when: "!has(status.observedGeneration) && variables.total == 0"
      status: Progressing
      reason: NotObserved
      message: The ${kind} has not been seen by its controller yet
    - name: enough-ready
      when: >-
        variables.mayHaveEnough
        && countOf(related.pods, 'Ready') >= variables.minReady && countOf(related.pods, 'Degraded') == 0
      status: Ready
      reason: EnoughReady
      message: ${countOf(related.pods, 'Ready')} of ${variables.wanted} new Pods are ready, and ${variables.minReady} will do
    - name: pods-crashing
      when: variables.complete && variables.mayHideFaults && countOf(related.pods, 'Degraded') > 0
      status: Degraded
    - name: pods-ahead-of-status
      when: variables.complete && variables.mayHideFaults && countOf(related.pods, 'Progressing') > 0
      status: Progressing
    - name: available
      when: variables.complete
      status: Ready
      reason: ReplicasAvailable
      message: ${variables.progress}
    - name: cannot-manage-pods
      when: isTrue('ReplicaFailure')
      status: Degraded
      message: ${condition('ReplicaFailure').message}
    - name: pods-degraded
      when: countOf(related.pods, 'Degraded') > 0
      status: Degraded
    # One Pod that a kubelet turns away may have lost a race for room. Its replacements show whether all will be.
    - name: pods-rejected
      when: >-
        size(related.rejectedPods.filter(pod,
          has(pod.metadata.creationTimestamp) && now - timestamp(pod.metadata.creationTimestamp) < duration('1m'))) > 1
      skipWithoutTime: true
      status: Degraded
      reason: ${firstOf(related.rejectedPods.last().?status.reason, 'PodRejected')}
      message: ${related.rejectedPods.last().?status.message}
    - name: scaling
      status: Progressing
      reason: Scaling
