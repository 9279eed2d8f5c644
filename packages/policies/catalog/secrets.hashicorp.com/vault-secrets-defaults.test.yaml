apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuthGlobal, spec: {}}
    expect: {status: Ready, rule: exists}
