apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-snapshot-group
spec:
  description: A snapshot group is ready while every member snapshot can be used.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/snapshotgroup.go
  match:
    - {group: longhorn.io, kind: SnapshotGroup}
  word: status.?phase
  rules:
    - {name: failed, is: Failed, status: Failed, message: "${status.?error.orValue('Not every snapshot was taken')}"}
    - name: usable
      is: Ready
      when: status.?readyToUse.orValue(false)
      status: Ready
      message: Every snapshot is ready to use
    # The phase stays Ready when a member is lost later.
    - name: member-lost
      is: Ready
      status: Degraded
      message: A snapshot is lost or unusable. ${condition('Degraded').message}
    - {name: creating, status: Progressing, message: Waiting for the snapshots to be taken}
