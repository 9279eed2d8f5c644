apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: velero-schedule
spec:
  description: A schedule is ready once Velero has enabled it; like a CronJob, it may be paused.
  sources:
    - https://github.com/vmware-tanzu/velero/blob/HEAD/pkg/apis/velero/v1/schedule_types.go
  match:
    - {group: velero.io, kind: Schedule}
  word: status.?phase
  rules:
    # Degraded, because the phase outlives a corrected spec until Velero looks again.
    - name: invalid
      is: FailedValidation
      status: Degraded
      message: ${status.?validationErrors.orValue([]).join('; ')}
    - name: paused
      when: spec.?paused.orValue(false)
      status: Ready
      message: The schedule is paused
    - {name: enabled, is: Enabled, status: Ready, message: The schedule is enabled}
    - {name: validating, status: Progressing, message: Waiting for Velero to validate the schedule}
