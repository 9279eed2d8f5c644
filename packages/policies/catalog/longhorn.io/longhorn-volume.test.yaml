apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: in use
    object: {apiVersion: longhorn.io/v1beta2, kind: Volume, status: {state: attached, robustness: healthy}}
    expect: {status: Ready, rule: attached}
  - name: unused
    object: {apiVersion: longhorn.io/v1beta2, kind: Volume, status: {state: detached, robustness: unknown}}
    expect: {status: Ready, rule: detached}
  - name: asked to attach
    object: {apiVersion: longhorn.io/v1beta2, kind: Volume, spec: {nodeID: a}, status: {state: detached}}
    expect: {status: Progressing, rule: changing-state}
  - name: all replicas lost
    object: {apiVersion: longhorn.io/v1beta2, kind: Volume, status: {state: detached, robustness: faulted}}
    expect: {status: Degraded, rule: replicas-failing, message: faulted}
  - name: no room
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {state: detached, conditions: [{type: Scheduled, status: "False", message: insufficient storage}]}
    expect: {status: Degraded, rule: unschedulable, message: insufficient storage}
  - name: restore failed
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {conditions: [{type: Restore, status: "False", reason: RestoreFailure}]}
    expect: {status: Degraded, rule: restore-failed}
  - name: clone failed
    object: {apiVersion: longhorn.io/v1beta2, kind: Volume, status: {cloneStatus: {state: failed, sourceVolume: base}}}
    expect: {status: Degraded, rule: clone-failed, message: Cloning base}
  - name: restoring
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {state: attached, robustness: healthy, restoreRequired: true}
    expect: {status: Progressing, rule: preparing-data}
  - name: standing by
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {state: attached, robustness: healthy, restoreRequired: true, isStandby: true}
    expect: {status: Ready, rule: attached}
  - name: attached where and as its spec asks
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {nodeID: a, image: "engine:2"}
      status: {state: attached, robustness: healthy, currentNodeID: a, currentImage: "engine:2"}
    expect: {status: Ready, rule: attached}
  - name: still attached to the previous node
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {nodeID: b}
      status: {state: attached, robustness: healthy, currentNodeID: a}
    expect: {status: Progressing, rule: changing-state, message: attached to b}
  - name: asked to detach
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {nodeID: ""}
      status: {state: attached, robustness: healthy, currentNodeID: a}
    expect: {status: Progressing, rule: changing-state, message: should be detached}
  - name: its engine is being upgraded
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {nodeID: a, image: "engine:2"}
      status: {state: attached, robustness: healthy, currentNodeID: a, currentImage: "engine:1"}
    expect: {status: Progressing, rule: upgrading}
  - name: migrating
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {nodeID: a, migrationNodeID: b}
      status: {state: attached, robustness: healthy, currentNodeID: a}
    expect: {status: Progressing, rule: migrating}
  - name: a clone whose copy has not begun
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {dataSource: "vol://base"}
      status: {state: detached, cloneStatus: {state: ""}}
    expect: {status: Progressing, rule: preparing-data}
  - name: a finished clone
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      spec: {dataSource: "vol://base"}
      status: {state: detached, cloneStatus: {state: completed}}
    expect: {status: Ready, rule: detached}
  - name: its backing image is too large
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {state: detached, conditions: [{type: BackingImageIncompatible, status: "True"}]}
    expect: {status: Degraded, rule: backing-image-incompatible}
  - name: its replicas are rebuilt while it is detached
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {state: detached, conditions: [{type: OfflineRebuilding, status: "True"}]}
    expect: {status: Progressing, rule: rebuilding}
  - name: it has too many snapshots
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Volume
      status: {state: detached, conditions: [{type: TooManySnapshots, status: "True"}]}
    expect: {status: Ready, warnings: [too-many-snapshots]}
