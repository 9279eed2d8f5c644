apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: ceph-csi-driver
spec:
  description: A Driver has an empty status, and is ready once its controller and node plugins are.
  sources:
    - https://github.com/ceph/ceph-csi-operator/blob/HEAD/internal/controller/driver_controller.go
  match:
    - {group: csi.ceph.io, kind: Driver}
  extends: owned-workloads
