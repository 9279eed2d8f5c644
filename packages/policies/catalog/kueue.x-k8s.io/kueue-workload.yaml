apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kueue-workload
spec:
  description: A workload is ready once it is admitted, with its Pods ready where Kueue tracks them, or its job has succeeded.
  sources:
    - https://github.com/kubernetes-sigs/kueue/blob/HEAD/apis/kueue/v1beta2/workload_types.go
    - https://github.com/kubernetes-sigs/kueue/blob/HEAD/pkg/scheduler/flavorassigner/flavorassigner.go
  testedWith: [Kueue 0.17.8]
  match:
    - {group: kueue.x-k8s.io, kind: Workload}
  # Its conditions record events: Admitted keeps its generation when, say, the priority changes.
  staleness: ignore
  variables:
    active: spec.?active.orValue(true)
    # Without the reasons of its latest releases, Kueue says Pending for every wait, and only the message tells them apart.
    # That has a part for each set of Pods, which lists what is wrong with each flavor.
    neverFits: >-
      condition('QuotaReserved').reason in ['ExceedsMaxQuota', 'NoMatchingFlavor']
      || condition('QuotaReserved').reason == 'Pending' && condition('QuotaReserved').message.split('; ').exists(part,
        ['maximum capacity', 'unavailable in ClusterQueue', 'untolerated taint', 'match node affinity', 'match ClusterQueue selector',
          'LimitRange', 'validation failed'].exists(words, part.contains(words))
        && !part.contains('unused quota') && !part.contains('topology'))
    # A queue that is stopped makes its workloads Inadmissible, as one that is broken does.
    stoppedQueues: (related.localQueue + related.clusterQueue).filter(queue, queue.?spec.stopPolicy.orValue('None') != 'None')
  related:
    localQueue: {group: kueue.x-k8s.io, kind: LocalQueue, name: "${spec.?queueName}", optional: true, causes: false}
    clusterQueue:
      group: kueue.x-k8s.io
      kind: ClusterQueue
      name: ${related.localQueue.map(queue, queue.?spec.clusterQueue.orValue(''))}
      optional: true
  rules:
    - name: succeeded
      when: isTrue('Finished') && condition('Finished').reason in ['Succeeded', 'WorkloadSliceReplaced']
      status: Ready
      final: true
    - name: failed
      when: >-
        isTrue('Finished')
        && condition('Finished').reason in ['Failed', 'AdmissionChecksRejected', 'OwnerNotFound']
      status: Failed
      final: true
    - name: finished-without-outcome
      when: isTrue('Finished')
      status: Unknown
    - name: given-up
      when: "!variables.active && isTrue('Evicted') && condition('Evicted').reason.startsWith('DeactivatedDueTo')"
      status: Failed
    - name: deactivated
      when: "!variables.active"
      status: Suspended
      message: The workload is deactivated
    - name: on-hold
      when: isFalse('QuotaReserved') && condition('QuotaReserved').reason in ['OnHold', 'Suspended']
      status: Suspended
    - name: queue-stopped
      when: isFalse('QuotaReserved') && size(variables.stoppedQueues) > 0
      status: Suspended
      reason: QueueStopped
      message: ${variables.stoppedQueues[0].kind} ${variables.stoppedQueues[0].metadata.name} has the stop policy ${variables.stoppedQueues[0].spec.stopPolicy}
    - name: never-fits
      when: isFalse('QuotaReserved') && variables.neverFits
      status: Degraded
      reason: "${condition('QuotaReserved').reason == 'Pending' ? 'NeverFits' : condition('QuotaReserved').reason}"
    - name: inadmissible
      when: isFalse('QuotaReserved') && condition('QuotaReserved').reason in ['Inadmissible', 'Misconfigured']
      status: Degraded
    - name: evicted-by-fault
      when: isTrue('Evicted') && condition('Evicted').reason in ['PodsReadyTimeout', 'AdmissionCheck', 'NodeFailures']
      status: Degraded
    - name: queued
      when: isTrue('Evicted') || !isTrue('QuotaReserved')
      status: Progressing
    - name: admitted
      when: "!isFalse('PodsReady') && isTrue('Admitted')"
      status: Ready
    - name: quota-reserved
      status: Progressing
      message: "Quota is reserved; waiting for ${isTrue('Admitted') ? 'the Pods' : 'the admission checks'}"
