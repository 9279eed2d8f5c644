apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: handled
    object: {apiVersion: eks.amazonaws.com/v1, kind: TargetGroupBinding, status: {observedGeneration: 1}}
    expect: {status: Ready, rule: observed}
