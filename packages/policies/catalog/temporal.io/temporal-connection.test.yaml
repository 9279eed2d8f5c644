apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: temporal.io/v1alpha1, kind: Connection, spec: {}}
    expect: {status: Ready, rule: exists}
