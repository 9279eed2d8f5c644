apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: reconciled
    object:
      apiVersion: elbv2.k8s.aws/v1beta1
      kind: TargetGroupBinding
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {observedGeneration: 1}
    expect: {status: Ready, rule: observed}
  - name: new
    object: {apiVersion: elbv2.k8s.aws/v1beta1, kind: TargetGroupBinding, status: {}}
    expect: {status: Progressing, rule: unobserved}
  - name: its targets cannot be removed
    object:
      apiVersion: elbv2.k8s.aws/v1beta1
      kind: TargetGroupBinding
      status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: FailedCleanup}]}
    expect: {status: Degraded, rule: error}
