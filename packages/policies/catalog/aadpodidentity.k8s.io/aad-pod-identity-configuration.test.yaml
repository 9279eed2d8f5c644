apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: aadpodidentity.k8s.io/v1, kind: AzureIdentity, spec: {}}
    expect: {status: Ready, rule: exists}
