apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cnpg-scheduled-backup
spec:
  description: A backup schedule is ready once the operator has checked it; like a CronJob, it may be suspended.
  sources:
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/scheduledbackup_types.go
  match:
    - {group: postgresql.cnpg.io, kind: ScheduledBackup}
  rules:
    - name: invalid
      when: status.?error.orValue('') != ''
      status: Degraded
      message: ${status.error}
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Ready
      message: The schedule is suspended
    - name: scheduled
      when: status.?lastCheckTime.hasValue()
      status: Ready
      message: Backups are scheduled
    - name: unchecked
      status: Progressing
      message: Waiting for the operator to check the schedule
