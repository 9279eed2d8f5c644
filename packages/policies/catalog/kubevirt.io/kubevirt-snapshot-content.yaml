apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubevirt-snapshot-content
spec:
  description: The content of a virtual machine's snapshot is ready once it can be used.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/snapshot.kubevirt.io
  match:
    - {group: snapshot.kubevirt.io, kind: VirtualMachineSnapshotContent}
  rules:
    - name: usable
      when: status.?readyToUse.orValue(false)
      status: Ready
      message: The snapshot can be used
    - name: error
      when: has(status.error)
      status: Degraded
      message: ${status.error.?message}
    - name: snapshotting
      status: Progressing
      message: The snapshot cannot be used yet
