apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: openshift-machine-health-check
spec:
  description: A MachineHealthCheck is ready while it may replace unhealthy machines.
  sources:
    - https://github.com/openshift/api/blob/HEAD/machine/v1beta1/types_machinehealthcheck.go
  match:
    - {group: machine.openshift.io, kind: MachineHealthCheck}
  rules:
    - name: held-back
      when: isFalse('RemediationAllowed')
      status: Degraded
    - name: watching
      when: isTrue('RemediationAllowed')
      status: Ready
      message: Unhealthy machines would be replaced
    - name: starting
      status: Progressing
      message: The machines have not been checked yet
