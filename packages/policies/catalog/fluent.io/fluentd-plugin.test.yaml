apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: fluentd.fluent.io/v1alpha1, kind: Filter, spec: {}}
    expect: {status: Ready, rule: exists}
