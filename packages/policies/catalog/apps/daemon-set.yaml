apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: daemon-set
spec:
  description: A DaemonSet is ready once every node that it selects has an available Pod, updated unless the strategy is OnDelete.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/apps/v1/types.go
  match:
    - {group: apps, kind: DaemonSet}
    - {group: extensions, kind: DaemonSet}
  extends: pod-workload
  variables:
    updated: status.?updatedNumberScheduled.orValue(0)
    available: status.?numberAvailable.orValue(0)
    onDelete: spec.?updateStrategy.type.orValue('') == 'OnDelete'
    templateGeneration: metadata.?annotations[?'deprecated.daemonset.template.generation'].orValue('')
    allUpdated: variables.updated >= status.?currentNumberScheduled.orValue(1)
    progress: >-
      !variables.onDelete && variables.updated < status.?currentNumberScheduled.orValue(0)
      ? '%d of %d Pods are updated'.format([variables.updated, variables.wanted])
      : '%d of %d Pods are available'.format([variables.available, variables.wanted])
    # With a surge, the new Pod is made while the old one still runs.
    lacksPods: >-
      status.?currentNumberScheduled.orValue(0) < variables.wanted
      || !variables.onDelete && size(related.pods) == 0
    complete: variables.available >= variables.wanted && (variables.updated >= variables.wanted || variables.onDelete)
    story: "[worstOf(related.pods), variables.progress].filter(text, text != '').join('; ')"
    lastCreated: (related.pods.map(pod, pod.metadata.?creationTimestamp.orValue('')) + ['']).max()
    # A quota's or a webhook's refusal shows only in an Event, which is outlived once a Pod has been made since.
    events: >-
      variables.events.filter(e, e.reason != 'FailedCreate' || variables.lacksPods
        && (e.time == '' || variables.lastCreated <= e.time))
    refusal: variables.events.filter(e, e.reason == 'FailedCreate').last()
  related:
    # A rollback keeps the Pods that fit the template, under their earlier generation.
    pods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
      where: >-
        !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])
        && (variables.onDelete
          || variables.templateGeneration in ['', item.metadata.?labels[?'pod-template-generation'].orValue('')]
          || variables.allUpdated && !has(item.metadata.deletionTimestamp))
      passOn: true
  warnings:
    - name: no-nodes
      description: It selects no node.
      when: has(status.observedGeneration) && variables.wanted == 0
      message: No node matches its node selector, affinity and tolerations, so it runs nowhere
  # The status can arrive before the Pods that it counts, and those have yet to prove themselves.
  provisional:
    parts: variables.minReady
    when: >-
      variables.mayHideFaults && variables.minReady == 0 && variables.available > 0 && !variables.onDelete && !(variables.templateGeneration in ['', '1'])
      && !related.pods.exists(pod, pod.metadata.?labels[?'pod-template-generation'].orValue('') == variables.templateGeneration)
    since: metadata.?creationTimestamp.orValue('')
  explain:
    events: variables.events
  message: ${variables.story}
  rules:
    # The API server fills a new DaemonSet's counts with zeros, which would otherwise look complete.
    - name: not-observed
      when: "!has(status.observedGeneration) && variables.wanted == 0"
      status: Progressing
      reason: NotObserved
      message: The DaemonSet controller has not reported yet
    - name: no-nodes
      when: variables.wanted == 0
      status: Ready
      reason: NoNodesSelected
      message: No node is meant to run this DaemonSet
    - name: enough-ready
      when: >-
        variables.mayHaveEnough && variables.updated >= variables.minReady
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
      when: variables.available >= variables.wanted && variables.updated >= variables.wanted
      status: Ready
      reason: RolledOut
      message: ${variables.progress}
    - name: updates-held-back
      when: variables.available >= variables.wanted && variables.onDelete
      status: Ready
      reason: OnDelete
      message: ${variables.progress}; ${variables.updated} updated, and the rest update when they are deleted
    - name: pods-refused
      description: A quota, a webhook or another admission check refuses the Pods.
      when: variables.lacksPods && variables.refusal.hasValue()
      status: Degraded
      reason: FailedCreate
      message: ${variables.refusal.?message}
    - name: pods-degraded
      when: countOf(related.pods, 'Degraded') > 0
      status: Degraded
    - name: rolling-out
      status: Progressing
      reason: RollingOut
