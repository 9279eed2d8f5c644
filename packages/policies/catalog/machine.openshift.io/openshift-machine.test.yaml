apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: the instance has not joined
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: Machine
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {phase: Provisioned, conditions: [{type: InstanceExists, status: "True"}]}
    expect: {status: Progressing, rule: provisioning}
  - name: running
    object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, status: {phase: Running}}
    expect: {status: Ready, rule: running}
  - name: failed
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: Machine
      status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: no such subnet}
    expect: {status: Failed, rule: failed, message: no such subnet}
