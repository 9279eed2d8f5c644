apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-instance
spec:
  description: An instance manager, backing image manager, engine, engine frontend or replica is ready once it is in the state that Longhorn wants for it.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/instancemanager.go
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/backingimagemanager.go
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/enginefrontend.go
  match:
    - {group: longhorn.io, kind: InstanceManager}
    - {group: longhorn.io, kind: BackingImageManager}
    - {group: longhorn.io, kind: Engine}
    - {group: longhorn.io, kind: EngineFrontend}
    - {group: longhorn.io, kind: Replica}
  variables:
    state: status.?currentState.orValue('new')
    wanted: spec.?desireState.orValue('running')
  rules:
    - name: failing
      when: variables.state in ['error', 'unknown'] || spec.?failedAt.orValue('') != ''
      status: Degraded
      message: The instance has failed or is out of reach. ${condition('InstanceCreation').message}
    - name: rebuild-failed
      when: isTrue('RebuildFailed')
      status: Degraded
    - name: in-wanted-state
      when: variables.state == variables.wanted
      status: Ready
      message: The instance is ${variables.state}
    - name: cannot-create
      when: variables.wanted == 'running' && isFalse('InstanceCreation')
      status: Degraded
    - name: changing-state
      status: Progressing
      message: The instance is ${variables.state} and should be ${variables.wanted}
