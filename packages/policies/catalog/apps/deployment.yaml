apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: deployment
spec:
  description: A Deployment is ready once all its replicas are updated and available, and no older ones remain.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/deployment/progress.go
  match:
    - {group: apps, kind: Deployment}
    - {group: extensions, kind: Deployment}
  extends: pod-workload
  variables:
    total: status.?replicas.orValue(0)
    updated: status.?updatedReplicas.orValue(0)
    available: status.?availableReplicas.orValue(0)
    complete: >-
      (variables.wanted > 0 || has(status.observedGeneration))
      && variables.updated >= variables.wanted
      && variables.available >= variables.wanted
      && variables.total <= variables.wanted
    timedOut: isFalse('Progressing') && condition('Progressing').reason == 'ProgressDeadlineExceeded'
    recreating: spec.?strategy.type.orValue('') == 'Recreate' && variables.updated == 0 && variables.wanted > 0

    progress: >-
      variables.updated < variables.wanted && variables.total > variables.updated
        ? '%d of %d replicas are updated'.format([variables.updated, variables.wanted])
      : variables.total <= variables.wanted
        ? '%d of %d replicas are available'.format([variables.available, variables.wanted])
      : variables.available < variables.total
        ? 'The rollout is under way: %d of %d old and new replicas are available'
          .format([variables.available, variables.total])
      : 'The replicas are updated, with %d more still to be removed'.format([variables.total - variables.wanted])
    newReady: countOf(related.pods, 'Ready')
    oldServes: >-
      related.replicaSets.exists(set, set.?status.readyReplicas.orValue(0) > 0
        && !related.currentReplicaSet.exists(current, current.metadata.name == set.metadata.name))
    oldVersion: >-
      variables.oldServes ? ', and the old version still serves'
      : size(related.replicaSets) > 1 ? ', and no old version serves' : ''
    # The cause comes first, where a Pod shows one.
    story: >-
      variables.recreating && size(related.leavingPods) > 0
        ? 'Old Pod %s has not gone, and no new one is made until it has'.format([related.leavingPods[0].metadata.name])
      : worstOf(related.pods) == '' ? variables.progress
      : '%s; %d of %d new Pods are ready%s'
        .format([worstOf(related.pods), variables.newReady, variables.wanted, variables.oldVersion])

  related:
    replicaSets:
      group: apps
      kind: ReplicaSet
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      causes: false
    currentReplicaSet:
      group: apps
      kind: ReplicaSet
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      causes: false
      where: >-
        item.metadata.?annotations[?'deployment.kubernetes.io/revision']
        == metadata.?annotations[?'deployment.kubernetes.io/revision']
    pods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: currentReplicaSet
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      passOn: true
    rejectedPods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: currentReplicaSet
      where: item.?status.phase.orValue('') == 'Failed' && item.status.?message.orValue('').startsWith('Pod was rejected')
      causes: false
    leavingPods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: replicaSets
      where: "has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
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
      variables.mayHideFaults && variables.minReady == 0 && metadata.?annotations[?'deployment.kubernetes.io/revision'].hasValue()
      && size(related.pods) < variables.available
    since: firstOf(condition('Progressing').?lastUpdateTime, metadata.?creationTimestamp)
  message: ${variables.story}
  rules:
    - name: enough-ready
      when: >-
        variables.mayHaveEnough && variables.updated >= variables.minReady && !spec.?paused.orValue(false)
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
    - name: rolled-out
      when: variables.complete
      status: Ready
      reason: RolledOut
      message: ${variables.progress}
    - name: paused
      when: spec.?paused.orValue(false)
      status: Suspended
      reason: DeploymentPaused
      message: The rollout is paused; ${variables.progress}
    - name: not-observed
      when: size(status) == 0
      status: Progressing
      reason: NotObserved
      message: The Deployment controller has not reported yet
    # After a rollback, the timeout of the abandoned ReplicaSet stays in the status until the rollout next moves.
    # The ReplicaSets may be a moment behind, and then none of them is current.
    - name: earlier-revision-timed-out
      when: >-
        variables.timedOut && condition('Progressing').message.contains('"' + metadata.?name.orValue('') + '-')
        && size(related.replicaSets) > 0
        && !related.currentReplicaSet.exists(set,
          condition('Progressing').message.contains('"' + set.metadata.name + '"'))
        && countOf(related.pods, 'Degraded') == 0
      status: Progressing
      reason: RollingOut
    - name: deadline-exceeded
      description: The Deployment's controller has given up on this revision.
      when: variables.timedOut
      status: Failed
      reason: ProgressDeadlineExceeded
      message: ${[variables.story, condition('Progressing').message].filter(text, text != '').join('. ')}
    - name: cannot-create-pods
      description: A quota, a webhook or another admission check refuses the Pods (`FailedCreate`).
      when: isTrue('ReplicaFailure')
      status: Degraded
      message: ${condition('ReplicaFailure').message}
    - name: cannot-create-replica-set
      when: isFalse('Progressing')
      status: Degraded
      message: ${condition('Progressing').message}
    # A deletionTimestamp is the end of the grace period.
    - name: old-pod-remains
      description: A Recreate waits for an old Pod that does not go. Delete the Pod that the message names.
      when: >-
        variables.recreating
        && related.leavingPods.exists(pod, has(pod.metadata.deletionTimestamp)
          && now - timestamp(pod.metadata.deletionTimestamp) > duration('5s'))
      skipWithoutTime: true
      status: Degraded
      reason: RolloutBlocked
    - name: pods-degraded
      description: >-
        A workload takes the reason of its worst Pod, if that is `Degraded`. Its message always begins with that of its
        worst Pod.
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
    - name: rolling-out
      status: Progressing
      reason: RollingOut
