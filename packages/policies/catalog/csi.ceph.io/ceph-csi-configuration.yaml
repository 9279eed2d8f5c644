apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ceph-csi-configuration
spec:
  description: >-
    The settings of the Ceph CSI operator are ready once they exist. Only newer operators give a profile a phase.
  sources:
    - https://github.com/ceph/ceph-csi-operator/tree/HEAD/api/v1
  match:
    - {group: csi.ceph.io, kind: ClientProfile}
    - {group: csi.ceph.io, kind: CephConnection}
    - {group: csi.ceph.io, kind: ClientProfileMapping}
    - {group: csi.ceph.io, kind: OperatorConfig}
  extends: configuration
  word: status.?phase
  message: ${firstOf(status.?message, 'The phase is ' + word)}
  rules:
    - name: failing
      is: Failed
      status: Degraded
    - name: pending
      is: Pending
      status: Progressing
