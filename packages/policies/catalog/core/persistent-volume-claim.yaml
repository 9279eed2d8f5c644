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
  extends: kubernetes-object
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
    classes: "variables.class.hasValue() ? related.namedClass : related.defaultClasses"
    bindsLate: >-
      variables.unclaimed && variables.class.orValue('default') != '' && size(variables.classes) > 0
      && variables.classes.all(class, class.?volumeBindingMode.orValue('') == 'WaitForFirstConsumer')
    provisioner: >-
      firstOf(metadata.?annotations[?'volume.kubernetes.io/storage-provisioner'],
        metadata.?annotations[?'volume.beta.kubernetes.io/storage-provisioner'])
    # No provisioner makes a volume for it, so it needs one that is there.
    isStatic: >-
      variables.unclaimed && variables.provisioner == '' && (variables.class.orValue('') == ''
        || related.namedClass.exists(class, class.?provisioner.orValue('') == 'kubernetes.io/no-provisioner'))
    failure: variables.events.filter(e, e.reason == 'ProvisioningFailed').last()
    # The free volumes of its class, narrowed by one demand after another.
    selectedNames: "related.selectedVolumes.transformMapEntry(_, v, {v.metadata.name: true})"
    selected: "has(spec.selector) ? related.volumes.filter(v, v.metadata.name in variables.selectedNames) : related.volumes"
    accessible: >-
      variables.selected.filter(v, spec.?accessModes.orValue([]).all(mode, mode in v.spec.?accessModes.orValue([]))
        && v.spec.?volumeMode.orValue('Filesystem') == spec.?volumeMode.orValue('Filesystem'))
    fitting: variables.accessible.filter(v, !quantity(v.spec.capacity.storage).isLessThan(quantity(variables.requested)))
    ofClass: "variables.class.orValue('') == '' ? 'with no class' : 'of class ' + variables.class.value()"
    mismatch: >-
      size(related.volumes) == 0 ? 'there is no free volume ' + variables.ofClass
        + (variables.class.hasValue() ? '' : '; the claim names no class, and has been given no default')
      : size(variables.selected) == 0 ? 'no free volume %s has the labels of its selector'.format([variables.ofClass])
      : size(variables.accessible) == 0 ? 'no free volume %s has its access mode, %s, and its volume mode'
        .format([variables.ofClass, spec.?accessModes.orValue([]).join(' and ')])
      : 'it asks for a size of %s, and the largest that would do has %s'.format([variables.requested,
        variables.accessible.map(v, v.spec.capacity.storage).sortBy(amount, quantity(amount).asApproximateFloat()).last().value()])
  related:
    volumes:
      group: ""
      kind: PersistentVolume
      selector: ""
      where: >-
        item.?spec.storageClassName.orValue('') == variables.class.orValue('') && !has(item.metadata.deletionTimestamp)
        && item.?spec.claimRef.optMap(ref, ref.?name == metadata.?name && ref.?namespace == metadata.?namespace).orValue(true)
      causes: false
    selectedVolumes: {group: "", kind: PersistentVolume, selector: "${spec.selector}", causes: false}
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
  # Where its class waits for a Pod to be placed, it is the claim that waits for the Pod.
  prerequisite: "!variables.bindsLate"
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
      description: The claim names a class that is not there.
      when: variables.unclaimed && variables.class.orValue('') != '' && size(related.namedClass) == 0
      status: Degraded
      reason: StorageClassNotFound
      message: StorageClass ${variables.class} does not exist
    - name: awaits-first-consumer
      when: variables.bindsLate && size(related.consumers) == 0
      status: Ready
      reason: WaitForFirstConsumer
      message: No Pod uses this claim yet, and its class binds it only when one does
    - name: provisioning-failing
      description: The claim's provisioner has reported an error, which the message has.
      when: variables.phase == 'Pending' && variables.failure.hasValue()
      status: Progressing
      stuckAfter: 0s
      reason: ProvisioningFailed
      message: ${variables.failure.?message}
    # Even a slow cloud has made a disk by then, so the provisioner is most likely not running.
    - name: provisioning
      description: A provisioner is making the claim's volume.
      when: variables.phase == 'Pending' && variables.provisioner != ''
      status: Progressing
      stuckAfter: 3m
      reason: Pending
      message: A volume is on its way from provisioner ${variables.provisioner}
    - name: no-volume-fits
      description: >-
        No provisioner serves the claim, and no free volume fits. The message says whether it is the class, the
        selector, the access mode or the size.
      when: variables.isStatic && size(variables.fitting) == 0
      status: Progressing
      stuckAfter: 0s
      reason: NoVolumeFits
      message: "No volume fits: ${variables.mismatch}"
    # The controller binds what it can four times a minute.
    - name: pending
      description: The claim has no volume, for any other reason.
      status: Progressing
      stuckAfter: 30s
      reason: Pending
      message: >-
        Waiting for ${spec.?volumeName.orValue('') != '' ? 'volume ' + spec.volumeName
        : variables.class.orValue('') != '' ? 'a volume of class ' + variables.class.value() : 'a volume; the claim names no class'}
