apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: metal3.io/v1alpha1, kind: HostUpdatePolicy, spec: {}}
    expect: {status: Ready, rule: exists}
