apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: proxy settings
    object: {apiVersion: gateway.nginx.org/v1alpha1, kind: NginxProxy, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: invalid
    object:
      apiVersion: gateway.nginx.org/v1alpha1
      kind: NginxGateway
      status: {conditions: [{type: Valid, status: "False", reason: Invalid}]}
    expect: {status: Degraded, rule: reports-fault}
