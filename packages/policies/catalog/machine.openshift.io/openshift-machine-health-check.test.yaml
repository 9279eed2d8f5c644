apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: watching
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: MachineHealthCheck
      status: {conditions: [{type: RemediationAllowed, status: "True"}]}
    expect: {status: Ready, rule: watching}
  - name: too many are unhealthy
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: MachineHealthCheck
      status: {conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy}]}
    expect: {status: Degraded, rule: held-back}
  - name: new
    object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineHealthCheck, status: {}}
    expect: {status: Progressing, rule: starting}
