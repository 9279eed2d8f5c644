apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a test that has never run
    object: {apiVersion: tests.testkube.io/v3, kind: Test, spec: {}}
    expect: {status: Ready, rule: exists}
