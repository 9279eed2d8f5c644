apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: StorageProfile, spec: {}}
    expect: {status: Ready, rule: exists}
