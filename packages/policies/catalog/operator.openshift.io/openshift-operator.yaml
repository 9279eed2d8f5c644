apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-operator
spec:
  description: An OpenShift operator is ready once all its parts are available, and none is degraded or rolling out.
  sources:
    - https://github.com/openshift/library-go/blob/HEAD/pkg/operator/status/status_controller.go
    - https://github.com/openshift/api/blob/HEAD/operator/v1/types.go
  match:
    - {group: operator.openshift.io, kind: Authentication}
    - {group: operator.openshift.io, kind: ClusterCSIDriver}
    - {group: operator.openshift.io, kind: Config}
    - {group: operator.openshift.io, kind: Console}
    - {group: operator.openshift.io, kind: CSISnapshotController}
    - {group: operator.openshift.io, kind: DNS}
    - {group: operator.openshift.io, kind: Etcd}
    - {group: operator.openshift.io, kind: KubeAPIServer}
    - {group: operator.openshift.io, kind: KubeControllerManager}
    - {group: operator.openshift.io, kind: KubeScheduler}
    - {group: operator.openshift.io, kind: KubeStorageVersionMigrator}
    - {group: operator.openshift.io, kind: Network}
    - {group: operator.openshift.io, kind: OLM}
    - {group: operator.openshift.io, kind: OpenShiftAPIServer}
    - {group: operator.openshift.io, kind: OpenShiftControllerManager}
    - {group: operator.openshift.io, kind: ServiceCA}
    - {group: operator.openshift.io, kind: Storage}
    - {group: config.openshift.io, kind: ClusterOperator}
    - {group: imageregistry.operator.openshift.io, kind: Config}
    - {group: imageregistry.operator.openshift.io, kind: ImagePruner}
    - {group: samples.operator.openshift.io, kind: Config}
    - {group: machine.openshift.io, kind: ControlPlaneMachineSet}
  staleness: ready
  variables:
    # Each controller of an operator has conditions of its own, which OpenShift sums up by their suffix.
    types: status.?conditions.orValue([]).map(c, c.type)
    degraded: variables.types.filter(t, t.endsWith('Degraded') && isTrue(t))
    rollingOut: variables.types.filter(t, t.endsWith('Progressing') && isTrue(t))
    parts: variables.types.filter(t, t.endsWith('Available'))
    unavailable: variables.parts.filter(t, !isTrue(t))
  rules:
    - name: unmanaged
      when: spec.?managementState.orValue('') == 'Unmanaged'
      status: Suspended
      reason: Unmanaged
      message: The operator has been told not to manage this component
    - name: degraded
      when: size(variables.degraded) > 0 && isTrue(variables.degraded[0])
      status: Degraded
      message: "${variables.degraded[0]}: ${firstOf(condition(variables.degraded[0]).message, 'True')}"
    - name: rolling-out
      when: size(variables.rollingOut) > 0 && isTrue(variables.rollingOut[0])
      status: Progressing
    - name: unavailable
      when: size(variables.unavailable) > 0 && !isTrue(variables.unavailable[0])
      status: Progressing
    - name: available
      when: size(variables.parts) > 0
      status: Ready
      reason: Available
      message: Every part is available
    - name: unreported
      status: Progressing
      message: No part has reported that it is available
