apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kueue-workload
spec:
  description: A workload is ready once it is admitted, with its Pods ready where Kueue tracks them, or its job has succeeded.
  sources:
    - https://github.com/kubernetes-sigs/kueue/blob/HEAD/apis/kueue/v1beta2/workload_types.go
  match:
    - {group: kueue.x-k8s.io, kind: Workload}
  # Its conditions record events: Admitted keeps its generation when, say, the priority changes.
  staleness: ignore
  variables:
    active: spec.?active.orValue(true)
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
