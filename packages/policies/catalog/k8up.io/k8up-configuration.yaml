apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: k8up-configuration
spec:
  description: Pod templates and the records of snapshots have no status.
  sources:
    - https://github.com/datreeio/CRDs-catalog/tree/HEAD/k8up.io
  match:
    - {group: k8up.io, kind: PodConfig}
    - {group: k8up.io, kind: PreBackupPod}
    - {group: k8up.io, kind: Snapshot}
  extends: configuration
