apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-machine-set
spec:
  description: A MachineSet is ready once it has as many machines as it wants, and all are available.
  sources:
    - https://github.com/openshift/api/blob/HEAD/machine/v1beta1/types_machineset.go
  match:
    - {group: machine.openshift.io, kind: MachineSet}
  message: ${variables.available} of ${variables.wanted} machines are available
  variables:
    wanted: spec.?replicas.orValue(1)
    available: status.?availableReplicas.orValue(0)
  rules:
    - name: error
      when: status.?errorMessage.orValue('') != ''
      status: Degraded
      reason: ${status.?errorReason}
      message: ${status.errorMessage}
    - name: available
      when: status.?replicas.orValue(-1) == variables.wanted && variables.available >= variables.wanted
      status: Ready
    - name: scaling
      status: Progressing
