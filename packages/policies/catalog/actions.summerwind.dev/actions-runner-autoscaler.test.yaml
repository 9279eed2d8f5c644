apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: scaling
    object:
      apiVersion: actions.summerwind.dev/v1alpha1
      kind: HorizontalRunnerAutoscaler
      status: {desiredReplicas: 0}
    expect: {status: Ready, rule: scaling}
  - name: new
    object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: HorizontalRunnerAutoscaler, status: {}}
    expect: {status: Progressing, rule: starting}
