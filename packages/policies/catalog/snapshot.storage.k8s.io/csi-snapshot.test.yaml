apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready to use
    object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, status: {readyToUse: true}}
    expect: {status: Ready, rule: ready-to-use}
  - name: the driver fails
    object:
      apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshotContent
      status: {readyToUse: false, error: {message: quota reached}}
    expect: {status: Degraded, rule: retrying, message: quota reached}
  - name: uploading
    object:
      apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshot
      status: {readyToUse: false, creationTime: "2026-01-01T12:00:00Z"}
    expect: {status: Progressing, rule: creating, message: cannot be used yet}
  - name: a snapshot is taken once its claim is there, and then loses its content
    steps:
      - name: the claim does not exist
        object:
          apiVersion: snapshot.storage.k8s.io/v1
          kind: VolumeSnapshot
          metadata: {name: nightly, namespace: shop}
          status: {readyToUse: false, error: {message: cannot get claim from snapshot}}
        related: []
        expect: {status: Degraded, rule: retrying, message: cannot get claim}
      - name: the claim is bound
        patch: {status: {error: null, boundVolumeSnapshotContentName: cut}}
        expect: {status: Progressing, rule: creating}
      - name: the driver has cut it
        patch: {status: {readyToUse: true}}
        related:
          - &content {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotContent, metadata: {name: cut}, status: {readyToUse: true}}
        expect: {status: Ready, warnings: []}
      - name: the content reports an error, which the snapshot does not repeat
        related:
          - {<<: *content, status: {readyToUse: false, error: {message: the pool is full}}}
        expect: {status: Degraded, rule: content-failing, message: the pool is full}
      - name: the content is deleted
        related:
          - {<<: *content, metadata: {name: cut, deletionTimestamp: "2026-01-01T00:00:00Z"}}
        expect: {status: Ready, warnings: [content-deleted]}
      - name: its finalizer is removed
        related: []
        expect: {status: Degraded, rule: content-lost}
