apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: k8up.io/v1, kind: PodConfig, spec: {}}
    expect: {status: Ready, rule: exists}
