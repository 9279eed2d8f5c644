apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: csi-snapshot
spec:
  description: A snapshot, or its content, is ready once a volume can be restored from it.
  sources:
    - https://github.com/kubernetes-csi/external-snapshotter/blob/HEAD/client/apis/volumesnapshot/v1/types.go
  testedWith: [external-snapshotter 8.5.0]
  match:
    - {group: snapshot.storage.k8s.io, kind: VolumeSnapshot}
    - {group: snapshot.storage.k8s.io, kind: VolumeSnapshotContent}
    - {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshot}
    - {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshotContent}
  variables:
    isUsable: status.?readyToUse.orValue(false)
    contentName: firstOf(status.?boundVolumeSnapshotContentName, status.?boundVolumeGroupSnapshotContentName)
  related:
    content:
      each: "${variables.contentName == '' ? [] : [{'group': apiVersion.split('/')[0], 'kind': kind + 'Content', 'name': variables.contentName}]}"
      optional: true
  warnings:
    # A finalizer keeps it for as long as the snapshot is there.
    - name: content-deleted
      when: variables.isUsable && !has(metadata.deletionTimestamp) && countOf(related.content, 'Terminating') > 0
      message: Its content, ${variables.contentName}, is being deleted
  rules:
    # Once a snapshot is ready, the controller no longer copies its content's status.
    - name: content-failing
      when: variables.isUsable && countOf(related.content, 'Degraded') > 0
      status: Degraded
      message: ${worstOf(related.content)}
    - name: content-lost
      when: variables.isUsable && variables.contentName != '' && canRead(related.content) && size(related.content) == 0
      status: Degraded
      reason: ContentNotFound
      message: Its content, ${variables.contentName}, does not exist
    - name: ready-to-use
      when: variables.isUsable
      status: Ready
      reason: ReadyToUse
      message: The snapshot is ready to use
    - name: retrying
      when: has(status.error)
      status: Degraded
      reason: SnapshotError
      message: ${status.error.?message.orValue('The snapshot controller reports an error')}
    - name: creating
      status: Progressing
      reason: Creating
      message: "${has(status.creationTime) ? 'The snapshot is taken, but cannot be used yet' : 'The snapshot has not been taken yet'}"
