apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: not in use
    object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: refused
    object:
      apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyProxy
      status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}]}
    expect: {status: Degraded, rule: refused, reason: InvalidParameters}
