apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cdi-data-volume
spec:
  description: A data volume is ready once its import, clone or upload has succeeded.
  sources:
    - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/staging/src/kubevirt.io/containerized-data-importer-api/pkg/apis/core/v1beta1/types.go
    - https://github.com/kubevirt/containerized-data-importer/blob/HEAD/pkg/controller/import-controller.go
  match:
    - {group: cdi.kubevirt.io, kind: DataVolume}
  word: status.?phase
  rules:
    - {name: populated, is: Succeeded, status: Ready}
    - name: claim-faulty
      when: "!isTrue('Bound') && condition('Bound').reason.matches('^Err|Lost$')"
      status: Degraded
    # The one error that CDI does not retry, and it too tells it by the message.
    - name: wrong-checksum
      is: Failed
      when: condition('Running').message.contains('checksum mismatch')
      status: Failed
    # Running carries the reason of the transfer's container, which is restarted after an error.
    - name: transfer-failing
      when: >-
        word == 'Failed' ||
        (isFalse('Running') && condition('Running').reason.matches('Err|Failed|BackOff|OOMKilled|Unschedulable'))
      status: Degraded
      message: ${condition('Running').message}
    - {name: between-checkpoints, is: Paused, status: Suspended, message: The import waits for its next checkpoint}
    - name: awaiting-consumer
      is: [WaitForFirstConsumer, PendingPopulation]
      status: Progressing
      reason: ${word}
      message: The volume is populated once a workload uses it
    - name: populating
      status: Progressing
      reason: ${word}
      message: The volume is being populated (progress ${status.?progress.orValue('N/A')})
