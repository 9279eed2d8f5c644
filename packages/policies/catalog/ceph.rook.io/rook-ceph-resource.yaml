apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: rook-ceph-resource
spec:
  description: A pool, file system, object store or other Ceph resource is ready once its phase is Ready or Connected.
  sources:
    - https://github.com/rook/rook/blob/HEAD/pkg/operator/k8sutil/status.go
    - https://github.com/rook/rook/blob/HEAD/pkg/operator/ceph/object/status.go
  match:
    - {group: ceph.rook.io, kind: CephObjectStore}
    - {group: ceph.rook.io, kind: CephBlockPool}
    - {group: ceph.rook.io, kind: CephBlockPoolRadosNamespace}
    - {group: ceph.rook.io, kind: CephBucketTopic}
    - {group: ceph.rook.io, kind: CephClient}
    - {group: ceph.rook.io, kind: CephFilesystem}
    - {group: ceph.rook.io, kind: CephFilesystemMirror}
    - {group: ceph.rook.io, kind: CephFilesystemSubVolumeGroup}
    - {group: ceph.rook.io, kind: CephNFS}
    - {group: ceph.rook.io, kind: CephObjectRealm}
    - {group: ceph.rook.io, kind: CephObjectStoreUser}
    - {group: ceph.rook.io, kind: CephObjectZone}
    - {group: ceph.rook.io, kind: CephObjectZoneGroup}
    - {group: ceph.rook.io, kind: CephRBDMirror}
  word: status.?phase
  rules:
    - name: failing
      is: [Failure, Failed, ReconcileFailed]
      status: Degraded
      reason: ${word}
      message: ${firstOf(status.?message, status.?bucketStatus.details, 'The operator log gives the cause')}
    - {name: ready, is: [Ready, Connected], status: Ready, message: "The phase is ${word}"}
    - {name: reconciling, status: Progressing, message: "The phase is ${status.?phase.orValue('not reported yet')}"}
  warnings:
    - name: mirroring-unhealthy
      when: status.mirroringStatus.summary.health in ['WARNING', 'ERROR']
      message: Mirroring reports ${status.mirroringStatus.summary.health}
