apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: barmancloud.cnpg.io/v1, kind: ObjectStore, spec: {}}
    expect: {status: Ready, rule: exists}
