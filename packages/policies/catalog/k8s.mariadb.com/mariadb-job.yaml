apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: mariadb-job
spec:
  description: A backup, restore or SQL job is ready once it has succeeded, or is scheduled with no failed run reported.
  sources:
    - https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/pkg/condition/complete.go
    - https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/api/v1alpha1/condition_types.go
    - https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/internal/controller/physicalbackup_controller_job.go
  match:
    - {group: k8s.mariadb.com, kind: Backup}
    - {group: k8s.mariadb.com, kind: Restore}
    - {group: k8s.mariadb.com, kind: SqlJob}
    - {group: mariadb.mmontes.io, kind: Backup}
    - {group: mariadb.mmontes.io, kind: Restore}
    - {group: mariadb.mmontes.io, kind: SqlJob}
    - {group: k8s.mariadb.com, kind: PhysicalBackup}
  rules:
    # Complete is true for a failed Job too.
    - name: job-failed
      when: isTrue('Complete') && condition('Complete').reason == 'JobFailed' && !has(spec.schedule)
      status: Failed
    # The reasons for a waiting and a failed CronJob share one value, so only the message tells them apart.
    - name: scheduled
      when: >-
        isFalse('Complete') && condition('Complete').reason == 'CronJobScheduled'
        && condition('Complete').message == 'Scheduled'
      status: Ready
    # A PhysicalBackup keeps its schedule itself, without a CronJob.
    - name: first-run-not-due
      when: >-
        status.?nextScheduleTime.hasValue() && !spec.?schedule.immediate.orValue(false)
        && isFalse('Complete') && condition('Complete').reason in ['JobNotComplete', 'SnapshotNotComplete']
      status: Ready
      reason: Scheduled
      message: The next run is due at ${status.nextScheduleTime}
    - name: failing
      when: >-
        condition('Complete').status != 'Unknown'
        && condition('Complete').reason in ['Failed', 'JobFailed', 'SnapshotFailed', 'CronJobFailed', 'CronJobScheduled']
      status: Degraded
    - name: complete
      when: isTrue('Complete')
      status: Ready
    - name: suspended
      when: isFalse('Complete') && condition('Complete').reason in ['JobSuspended', 'SnapshotSuspended']
      status: Suspended
    - name: running
      status: Progressing
      reason: ${condition('Complete').reason}
      message: Waiting for the Job to complete
