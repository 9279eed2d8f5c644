apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: bound
    object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {volumeName: pv-1}, status: {phase: Bound}}
    expect: {status: Ready, rule: bound, message: pv-1}
  - name: lost
    object: {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Lost}}
    expect: {status: Degraded, rule: lost}
  - name: a resize fails
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      status: {phase: Bound, conditions: [{type: ControllerResizeError, status: "True", message: no space}]}
    expect: {status: Degraded, rule: change-failing, message: no space}
  - name: a resize is refused
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      status: {phase: Bound, allocatedResourceStatuses: {storage: ControllerResizeInfeasible}}
    expect: {status: Degraded, rule: change-infeasible}
  - name: a resize waits for a mount
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      status: {phase: Bound, conditions: [{type: FileSystemResizePending, status: "True"}]}
    expect: {status: Progressing, rule: changing, message: mounts}
  - name: its class waits for a consumer, and there is none
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: local}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local}
        volumeBindingMode: WaitForFirstConsumer
      - apiVersion: v1
        kind: Pod
        metadata: {name: db, namespace: shop}
        spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: other}}]}
    expect: {status: Ready, rule: awaits-first-consumer}
  - name: the default class waits for a consumer
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
        volumeBindingMode: WaitForFirstConsumer
    expect: {status: Ready, rule: awaits-first-consumer}
  - name: no class is the default
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local}
        volumeBindingMode: WaitForFirstConsumer
    expect: {status: Progressing, rule: no-volume-fits, message: names no class}
  - name: it opts out of the default class
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: ""}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
        volumeBindingMode: WaitForFirstConsumer
    expect: {status: Progressing, rule: no-volume-fits}
  - name: a Pod uses it
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: local}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local}
        volumeBindingMode: WaitForFirstConsumer
      - apiVersion: v1
        kind: Pod
        metadata: {name: db, namespace: shop}
        spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}
    expect: {status: Progressing, rule: pending}
  - name: it is the ephemeral volume of a Pod
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: db-scratch, namespace: shop}
      spec: {storageClassName: local}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local}
        volumeBindingMode: WaitForFirstConsumer
      - apiVersion: v1
        kind: Pod
        metadata: {name: db, namespace: shop}
        spec: {volumes: [{name: scratch, ephemeral: {}}]}
    expect: {status: Progressing, rule: pending}
  - name: a node is already chosen
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop, annotations: {volume.kubernetes.io/selected-node: a}}
      spec: {storageClassName: local}
      status: {phase: Pending}
    related:
      - apiVersion: storage.k8s.io/v1
        kind: StorageClass
        metadata: {name: local}
        volumeBindingMode: WaitForFirstConsumer
    expect: {status: Progressing, rule: pending}
  - name: its class binds at once
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: local}
      status: {phase: Pending}
    related:
      - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, volumeBindingMode: Immediate}
    expect: {status: Progressing, rule: pending, message: class local}
  - name: its class cannot be read
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: local}
      status: {phase: Pending}
    expect: {status: Progressing, rule: pending}
  - name: it asks for more, and nothing has reacted
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      spec: {resources: {requests: {storage: 100Gi}}}
      status: {phase: Bound, capacity: {storage: 1Gi}}
      metadata: {name: data}
    expect: {status: Progressing, rule: resize-not-begun}
  - name: it has what it asks for, in other units
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      spec: {resources: {requests: {storage: 1000Mi}}}
      status: {phase: Bound, capacity: {storage: 1Gi}}
      metadata: {name: data}
    expect: {status: Ready}
  - name: it asks for other attributes, and nothing has reacted
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      spec: {volumeAttributesClassName: gold}
      status: {phase: Bound, currentVolumeAttributesClassName: silver}
      metadata: {name: data}
    expect: {status: Progressing, rule: modification-not-begun}
  - name: its class does not exist
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      spec: {storageClassName: fast}
      status: {phase: Pending}
      metadata: {name: data}
    related: []
    expect: {status: Degraded, rule: class-missing}
  - name: the only volume is taken
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
      status: {phase: Pending}
    related:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], claimRef: {name: other, namespace: shop}}}
    expect: {status: Progressing, stuckAfter: 0s, message: "no free volume with no class"}
  - name: the volumes are too small
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
      status: {phase: Pending}
    related:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}}
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 900Mi}, accessModes: [ReadWriteOnce]}}
    expect: {status: Progressing, stuckAfter: 0s, message: "size of 5Gi, and the largest that would do has 2Gi"}
  - name: they have another access mode
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
      status: {phase: Pending}
    related:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 5Gi}, accessModes: [ReadOnlyMany]}}
    expect: {status: Progressing, stuckAfter: 0s, message: "access mode, ReadWriteOnce"}
  - name: they lack its labels
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, selector: {matchLabels: {tier: fast}}}
      status: {phase: Pending}
    related:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce]}}
    expect: {status: Progressing, stuckAfter: 0s, message: "selector"}
  - name: one fits, and is yet to be bound
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
      status: {phase: Pending}
    related:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce]}}
    expect: {status: Progressing, rule: pending, stuckAfter: 30s}
  - name: a provisioner is at work
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop, annotations: {volume.kubernetes.io/storage-provisioner: disk}}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
      status: {phase: Pending}
    related: []
    expect: {status: Progressing, stuckAfter: 3m, message: on its way}
  - name: the provisioner fails
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop, annotations: {volume.kubernetes.io/storage-provisioner: disk}}
      spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
      status: {phase: Pending}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: ProvisioningFailed, message: over quota,
        metadata: {namespace: shop}, involvedObject: {kind: PersistentVolumeClaim, name: data}}
    expect: {status: Progressing, stuckAfter: 0s, message: "quota"}
