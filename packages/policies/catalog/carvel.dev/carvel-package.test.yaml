apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: data.packaging.carvel.dev/v1alpha1, kind: Package, spec: {}}
    expect: {status: Ready, rule: exists}
