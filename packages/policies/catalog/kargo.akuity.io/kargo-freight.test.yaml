apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: kargo.akuity.io/v1alpha1, kind: Freight, alias: first}
    expect: {status: Ready, rule: exists}
