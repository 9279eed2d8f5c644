apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: crd.k8s.amazonaws.com/v1alpha1, kind: ENIConfig, spec: {}}
    expect: {status: Ready, rule: exists}
