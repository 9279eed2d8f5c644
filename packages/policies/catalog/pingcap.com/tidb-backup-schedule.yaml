apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tidb-backup-schedule
spec:
  description: A BackupSchedule is ready once it exists. Each Backup that it makes reports on itself.
  sources:
    - https://github.com/pingcap/tidb-operator/blob/v1.6.5/pkg/apis/pingcap/v1alpha1/types.go
  match:
    - {group: pingcap.com, kind: BackupSchedule}
  extends: configuration
  rules:
    - name: paused
      when: spec.?pause.orValue(false)
      status: Suspended
      message: The schedule is paused
