apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-volume
spec:
  description: A volume is ready when it is attached and healthy, or detached with its replicas scheduled and its data in place.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/volume.go
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/controller/volume_controller.go
  match:
    - {group: longhorn.io, kind: Volume}
  word: status.?state
  variables:
    robustness: status.?robustness.orValue('')
    clone: status.?cloneStatus.state.orValue('')
    node: spec.?nodeID.orValue('')
    image: spec.?image.orValue('')
  rules:
    - name: replicas-failing
      when: variables.robustness in ['faulted', 'degraded']
      status: Degraded
      message: The volume is ${variables.robustness}. ${condition('Scheduled').message}
    - name: unschedulable
      when: isFalse('Scheduled')
      status: Degraded
    - name: backing-image-incompatible
      when: isTrue('BackingImageIncompatible')
      status: Degraded
    - name: restore-failed
      when: isFalse('Restore') && condition('Restore').reason == 'RestoreFailure'
      status: Degraded
    - name: clone-failed
      when: variables.clone == 'failed'
      status: Degraded
      message: Cloning ${status.?cloneStatus.sourceVolume} failed
    # A standby volume needs restoring for as long as it stands by.
    - name: preparing-data
      when: >-
        status.?restoreRequired.orValue(false) && !status.?isStandby.orValue(false) || isTrue('Restore')
        || variables.clone != 'completed' && (variables.clone != '' || spec.?dataSource.orValue('') != '')
        || status.?expansionRequired.orValue(false) || isTrue('WaitForBackingImage')
      status: Progressing
      message: The volume is being restored, cloned or expanded, or waits for its backing image
    - name: rebuilding
      when: isTrue('OfflineRebuilding')
      status: Progressing
    - name: upgrading
      when: variables.image != '' && status.?currentImage.orValue('') != variables.image
      status: Progressing
      message: The engine is being moved to ${variables.image}
    - name: migrating
      when: spec.?migrationNodeID.orValue('') != '' || status.?currentMigrationNodeID.orValue('') != ''
      status: Progressing
      message: The volume is migrating to another node
    - name: attached
      is: attached
      when: variables.robustness == 'healthy' && status.?currentNodeID.orValue('') == variables.node
      status: Ready
      message: The volume is attached and healthy
    - name: detached
      is: detached
      when: variables.node == ''
      status: Ready
      message: The volume is detached
    - name: changing-state
      status: Progressing
      message: "The volume is ${status.?state.orValue('new')}, and should be ${variables.node == '' ? 'detached' : 'attached to ' + variables.node}"
  warnings:
    - {name: too-many-snapshots, when: isTrue('TooManySnapshots')}
