apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a profile
    object: {apiVersion: kubeflow.org/v1, kind: Profile, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: its namespace has another owner
    object:
      apiVersion: kubeflow.org/v1
      kind: Profile
      status: {conditions: [{type: Failed, message: not owned by the creator}]}
    expect: {status: Degraded, rule: failed, message: not owned}
