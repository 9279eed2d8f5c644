apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-backup
spec:
  description: A backup or a system restore is ready once it has completed.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/backup.go
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/backupbackingimage.go
  match:
    - {group: longhorn.io, kind: Backup}
    - {group: longhorn.io, kind: BackupBackingImage}
    - {group: longhorn.io, kind: SystemBackup}
    - {group: longhorn.io, kind: SystemRestore}
  word: status.?state
  rules:
    - {name: completed, is: [Completed, Ready], status: Ready, message: "The ${kind} is complete"}
    - {name: failed, is: Error, status: Failed, message: "${status.?error.orValue(condition('Error').message)}"}
    - {name: lost, is: Unknown, status: Degraded, message: "Longhorn cannot tell its state. ${status.?error}"}
    - name: running
      status: Progressing
      message: "${has(status.progress) ? 'The backup is ' + string(status.progress) + '% done' : 'The state is ' + status.?state.orValue('not reported yet')}"
