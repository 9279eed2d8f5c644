apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a running manager
    object: {apiVersion: longhorn.io/v1beta2, kind: InstanceManager, status: {currentState: running}}
    expect: {status: Ready, rule: in-wanted-state}
  - name: the engine of a detached volume
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Engine
      spec: {desireState: stopped}
      status: {currentState: stopped}
    expect: {status: Ready, rule: in-wanted-state}
  - name: a replica stopped by a failure
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Replica
      spec: {desireState: stopped, failedAt: "2026-01-01T00:00:00Z"}
      status: {currentState: stopped}
    expect: {status: Degraded, rule: failing}
  - name: crashed
    object: {apiVersion: longhorn.io/v1beta2, kind: InstanceManager, status: {currentState: error}}
    expect: {status: Degraded, rule: failing}
  - name: starting
    object: {apiVersion: longhorn.io/v1beta2, kind: InstanceManager, status: {currentState: starting}}
    expect: {status: Progressing, rule: changing-state, message: should be running}
  - name: a backing image manager runs
    object: {apiVersion: longhorn.io/v1beta2, kind: BackingImageManager, status: {currentState: running}}
    expect: {status: Ready, rule: in-wanted-state}
  - name: an engine frontend runs
    object:
      apiVersion: longhorn.io/v1beta2
      kind: EngineFrontend
      spec: {desireState: running}
      status: {currentState: running}
    expect: {status: Ready, rule: in-wanted-state}
  - name: a replica cannot be created
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Replica
      spec: {desireState: running}
      status: {currentState: stopped, conditions: [{type: InstanceCreation, status: "False", reason: InstanceCreationFailure}]}
    expect: {status: Degraded, rule: cannot-create, reason: InstanceCreationFailure}
  - name: a replica that runs, but could not be rebuilt
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Replica
      status: {currentState: running, conditions: [{type: RebuildFailed, status: "True"}]}
    expect: {status: Degraded, rule: rebuild-failed}
