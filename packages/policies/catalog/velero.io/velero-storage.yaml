apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: velero-storage
spec:
  description: A storage location or repository is ready once Velero has reached it.
  sources:
    - https://github.com/vmware-tanzu/velero/blob/HEAD/pkg/apis/velero/v1/backupstoragelocation_types.go
    - https://github.com/vmware-tanzu/velero/blob/HEAD/config/crd/v1/bases/velero.io_backuprepositories.yaml
  match:
    - {group: velero.io, kind: BackupStorageLocation}
    - {group: velero.io, kind: BackupRepository}
  word: status.?phase
  rules:
    - {name: available, is: [Available, Ready], status: Ready, message: The storage is available}
    - {name: unavailable, is: [Unavailable, NotReady], status: Degraded, message: "${status.?message}"}
    - {name: validating, status: Progressing, message: Waiting for Velero to reach the storage}
  warnings:
    - name: maintenance-failed
      when: status.?recentMaintenance.orValue([]).last().?result.orValue('') == 'Failed'
      message: ${status.recentMaintenance.last().?message}
