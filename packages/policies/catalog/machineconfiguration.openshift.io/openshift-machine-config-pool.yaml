apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-machine-config-pool
spec:
  description: A MachineConfigPool is ready once all its nodes run the configuration that it has rendered.
  sources:
    - https://github.com/openshift/machine-config-operator/blob/HEAD/pkg/controller/node/status.go
  match:
    - {group: machineconfiguration.openshift.io, kind: MachineConfigPool}
  variables:
    current: spec.?configuration.name.orValue('') == status.?configuration.name.orValue('')
  rules:
    - name: degraded
      when: isTrue('NodeDegraded') || isTrue('RenderDegraded') || isTrue('Degraded')
      status: Degraded
    - name: paused
      when: spec.?paused.orValue(false)
      status: Suspended
      message: The pool is paused
    - name: updated
      when: variables.current && !isTrue('Updating') && isTrue('Updated')
      status: Ready
    - name: updating
      status: Progressing
      message: ${status.?updatedMachineCount.orValue(0)} of ${status.?machineCount.orValue(0)} nodes are updated
