apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: all are healthy
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, status: {expectedMachines: 4, currentHealthy: 4, conditions: [{type: RemediationAllowed, status: "True"}]}}
    expect: {status: Ready, rule: healthy}
  - name: it watches no machine
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, status: {conditions: [{type: RemediationAllowed, status: "True"}]}}
    expect: {status: Ready, rule: healthy, message: "0 of 0"}
  - name: one is unhealthy
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, status: {expectedMachines: 4, currentHealthy: 3, conditions: [{type: RemediationAllowed, status: "True"}]}}
    expect: {status: Degraded, rule: machines-unhealthy, message: "3 of 4"}
  - name: too many are unhealthy
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck, status: {expectedMachines: 4, conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy}]}}
    expect: {status: Degraded, rule: remediation-blocked, reason: TooManyUnhealthy}
  - name: not seen yet
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineHealthCheck}
    expect: {status: Progressing, rule: waiting}
  - name: its machines are as new as it is
    object:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineHealthCheck
      metadata: {creationTimestamp: "2025-12-31T23:59:00Z"}
      status: {expectedMachines: 3, currentHealthy: 0}
    expect: {status: Progressing, rule: machines-starting}
