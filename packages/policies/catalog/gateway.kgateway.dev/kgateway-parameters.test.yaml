apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: gateway.kgateway.dev/v1alpha1, kind: GatewayParameters, spec: {}}
    expect: {status: Ready, rule: exists}
