apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: velero-operation
spec:
  description: A backup, restore or data movement is ready once it has completed without errors.
  sources:
    - https://github.com/vmware-tanzu/velero/blob/HEAD/pkg/apis/velero/v1/backup_types.go
    - https://github.com/vmware-tanzu/velero/blob/HEAD/pkg/apis/velero/v2alpha1/data_upload_types.go
  match:
    - {group: velero.io, kind: Backup}
    - {group: velero.io, kind: Restore}
    - {group: velero.io, kind: PodVolumeBackup}
    - {group: velero.io, kind: PodVolumeRestore}
    - {group: velero.io, kind: DataUpload}
    - {group: velero.io, kind: DataDownload}
  word: status.?phase
  rules:
    - {name: completed, is: Completed, status: Ready, message: "Completed with ${status.?warnings.orValue(0)} warnings"}
    - name: invalid
      is: FailedValidation
      status: Failed
      final: true
      message: ${status.?validationErrors.orValue([]).join('; ')}
    - name: failed
      is: [Failed, Canceled]
      status: Failed
      final: true
      reason: ${word}
      message: ${firstOf(status.?failureReason, status.?message, word)}
    - name: partially-failed
      is: PartiallyFailed
      status: Failed
      final: true
      message: Finished with ${status.?errors.orValue(0)} errors
    - name: finishing-with-errors
      when: word.endsWith('PartiallyFailed')
      status: Degraded
      reason: ${word}
      message: Still running, with ${status.?errors.orValue(0)} errors so far
    - {name: deleting, is: Deleting, status: Terminating}
    - {name: running, status: Progressing, message: "The phase is ${status.?phase.orValue('New')}"}
  warnings:
    - name: completed-with-warnings
      when: word == 'Completed' && status.warnings > 0
      message: Velero reports ${status.warnings} warnings
    - name: hooks-failed
      when: status.hookStatus.hooksFailed > 0
      message: ${status.hookStatus.hooksFailed} hooks failed
