apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: accepted
    object:
      apiVersion: gateway.nginx.org/v1alpha1
      kind: ClientSettingsPolicy
      status: {ancestors: [{conditions: [{type: Accepted, status: "True"}]}]}
    expect: {status: Ready, rule: accepted}
  - name: its target is missing
    object:
      apiVersion: gateway.nginx.org/v1alpha1
      kind: ClientSettingsPolicy
      status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: TargetNotFound}]}]}
    expect: {status: Degraded, rule: refused}
