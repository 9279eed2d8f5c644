apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: persistent-volume-claim
spec:
  description: A claim is ready once it is bound, or while its class waits for a first consumer and there is none.
  sources:
    - The OpenAPI schema that kube-apiserver 1.34 serves.
  match:
    - {group: "", kind: PersistentVolumeClaim}
  variables:
    phase: status.?phase.orValue('')
    class: metadata.?annotations[?'volume.beta.kubernetes.io/storage-class'].or(spec.?storageClassName)
    unclaimed: >-
      variables.phase == 'Pending' && spec.?volumeName.orValue('') == ''
      && !metadata.?annotations[?'volume.kubernetes.io/selected-node'].hasValue()
    requested: string(spec.?resources.requests.storage.orValue(''))
    capacity: string(status.?capacity.storage.orValue(''))
    tooSmall: >-
      isQuantity(variables.requested) && isQuantity(variables.capacity)
      && quantity(variables.requested).isGreaterThan(quantity(variables.capacity))
    attributes: spec.?volumeAttributesClassName.orValue('')
  related:
    namedClass: {group: storage.k8s.io, kind: StorageClass, name: "${variables.class.value()}"}
    defaultClasses:
      group: storage.k8s.io
      kind: StorageClass
      selector: ""
      where: >-
        ['storageclass.kubernetes.io/is-default-class', 'storageclass.beta.kubernetes.io/is-default-class']
        .exists(key, item.metadata.?annotations[?key].orValue('') == 'true')
    consumers:
      group: ""
      kind: Pod
      selector: ""
      where: >-
        !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])
        && item.?spec.volumes.orValue([]).exists(volume, volume.?persistentVolumeClaim.claimName.orValue('') == metadata.name
        || has(volume.ephemeral) && item.metadata.name + '-' + volume.name == metadata.name)
  rules:
    - name: lost
      when: variables.phase == 'Lost'
      status: Degraded
      reason: ClaimLost
      message: Its volume ${spec.?volumeName} no longer exists, or is bound to another claim
    - name: change-failing
      when: isTrue('ControllerResizeError') || isTrue('NodeResizeError') || isTrue('ModifyVolumeError')
      status: Degraded
      reason: VolumeChangeFailed
    - name: change-infeasible
      when: >-
        status.?allocatedResourceStatuses.storage.orValue('').matches('(Infeasible|Failed)$')
        || status.?modifyVolumeStatus.status.orValue('') == 'Infeasible'
      status: Degraded
      reason: VolumeChangeInfeasible
      message: The storage driver has refused the requested size or attributes
    - name: changing
      when: has(status.modifyVolumeStatus) || isTrue('Resizing') || isTrue('FileSystemResizePending')
      status: Progressing
      reason: VolumeChanging
      message: >-
        ${isTrue('FileSystemResizePending') ? 'The file system will be resized when a Pod mounts it' : 'The volume is being resized or modified'}
    - name: resize-not-begun
      when: variables.phase == 'Bound' && variables.tooSmall
      status: Progressing
      reason: VolumeChanging
      message: It asks for ${variables.requested} and has ${variables.capacity}; no resizer has reacted yet
    - name: modification-not-begun
      when: >-
        variables.phase == 'Bound' && !(variables.attributes in ['', status.?currentVolumeAttributesClassName.orValue('')])
      status: Progressing
      reason: VolumeChanging
      message: It asks for the attributes class ${variables.attributes}; no driver has reacted yet
    - name: bound
      when: variables.phase == 'Bound'
      status: Ready
      reason: Bound
      message: Bound to ${spec.?volumeName.orValue('a volume')}
    # It could still be bound to a volume that someone makes by hand under that name, so this is no failure.
    - name: class-missing
      when: variables.unclaimed && variables.class.orValue('') != '' && size(related.namedClass) == 0
      status: Degraded
      reason: StorageClassNotFound
      message: StorageClass ${variables.class} does not exist
    - name: awaits-first-consumer
      when: >-
        variables.unclaimed && variables.class.orValue('default') != ''
        && cel.bind(classes, variables.class.hasValue() ? related.namedClass : related.defaultClasses,
        size(classes) > 0 && classes.all(class, class.?volumeBindingMode.orValue('') == 'WaitForFirstConsumer'))
        && size(related.consumers) == 0
      status: Ready
      reason: WaitForFirstConsumer
      message: No Pod uses this claim yet, and its class binds it only when one does
    - name: pending
      status: Progressing
      reason: Pending
      message: >-
        Waiting for ${spec.?volumeName.orValue('') != '' ? 'volume ' + spec.volumeName
        : variables.class.orValue('') != '' ? 'a volume of class ' + variables.class.value() : 'a volume; the claim names no class'}
