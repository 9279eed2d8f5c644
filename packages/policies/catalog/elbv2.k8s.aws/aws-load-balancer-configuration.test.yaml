apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: not in use
    object: {apiVersion: gateway.k8s.aws/v1beta1, kind: LoadBalancerConfiguration, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: its Secret is missing
    object:
      apiVersion: gateway.k8s.aws/v1beta1
      kind: ListenerRuleConfiguration
      status: {accepted: false, message: secret not found}
    expect: {status: Degraded, rule: refused, message: secret not found}
