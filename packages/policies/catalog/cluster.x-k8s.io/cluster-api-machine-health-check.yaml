apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-machine-health-check
spec:
  description: A machine health check is ready once every machine that it watches is healthy.
  sources:
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/v1beta1/condition_consts.go
  match:
    - {group: cluster.x-k8s.io, kind: MachineHealthCheck}
  extends: cluster-api-unready
  variables:
    expected: status.?expectedMachines.orValue(0)
    healthy: status.?currentHealthy.orValue(0)
    isNew: has(metadata.creationTimestamp) && now - timestamp(metadata.creationTimestamp) < duration('10m')
  rules:
    - name: remediation-blocked
      when: variables.sound && isFalse('RemediationAllowed')
      status: Degraded
    # A machine whose node has yet to start is not counted as healthy.
    - name: machines-starting
      when: variables.sound && variables.healthy < variables.expected && variables.isNew
      skipWithoutTime: true
      status: Progressing
      reason: WaitingForMachines
      message: ${variables.healthy} of ${variables.expected} machines are healthy
    - name: machines-unhealthy
      when: variables.sound && variables.healthy < variables.expected
      status: Degraded
      reason: MachinesUnhealthy
      message: ${variables.healthy} of ${variables.expected} machines are healthy
    - name: healthy
      when: variables.sound && (variables.expected > 0 || isTrue('RemediationAllowed'))
      status: Ready
      message: ${variables.healthy} of ${variables.expected} machines are healthy
