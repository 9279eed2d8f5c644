apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: OIDCConfig, spec: {}}
    expect: {status: Ready, rule: exists}
