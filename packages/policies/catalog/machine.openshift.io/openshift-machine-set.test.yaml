apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: MachineSet
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {replicas: 2}
      status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1}
    expect: {status: Ready, rule: available}
  - name: scaled to zero
    object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, spec: {replicas: 0}, status: {replicas: 0}}
    expect: {status: Ready, rule: available}
  - name: one has not joined
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: MachineSet
      spec: {replicas: 2}
      status: {replicas: 2, availableReplicas: 1}
    expect: {status: Progressing, rule: scaling, message: 1 of 2}
  - name: a bad template
    object:
      apiVersion: machine.openshift.io/v1beta1
      kind: MachineSet
      status: {errorReason: InvalidConfiguration, errorMessage: bad selector}
    expect: {status: Degraded, rule: error}
