apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: actions.summerwind.dev/v1alpha1
      kind: RunnerDeployment
      spec: {replicas: 2}
      status: {readyReplicas: 2, updatedReplicas: 2}
    expect: {status: Ready, rule: ready}
  - name: scaled to zero
    object:
      apiVersion: actions.summerwind.dev/v1alpha1
      kind: RunnerDeployment
      status: {desiredReplicas: 0, readyReplicas: 0}
    expect: {status: Ready, rule: ready}
  - name: the ready runners are old
    object:
      apiVersion: actions.summerwind.dev/v1alpha1
      kind: RunnerDeployment
      spec: {replicas: 2}
      status: {readyReplicas: 2, updatedReplicas: 0}
    expect: {status: Progressing, rule: scaling}
  - name: more replicas remain than are wanted
    object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment, spec: {replicas: 1}, status: {replicas: 3, readyReplicas: 3, updatedReplicas: 3}}
    expect: {status: Progressing, rule: scaling-down}
