apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: gravitee.io/v1alpha1, kind: ApiResource, spec: {}}
    expect: {status: Ready, rule: exists}
