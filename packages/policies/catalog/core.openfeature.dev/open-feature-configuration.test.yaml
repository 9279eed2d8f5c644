apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: core.openfeature.dev/v1beta1, kind: FeatureFlag, spec: {}}
    expect: {status: Ready, rule: exists}
