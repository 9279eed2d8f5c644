apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: published
    object:
      apiVersion: configuration.konghq.com/v1beta1
      kind: TCPIngress
      status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
    expect: {status: Ready, rule: published}
  - name: new
    object: {apiVersion: configuration.konghq.com/v1beta1, kind: TCPIngress, status: {loadBalancer: {}}}
    expect: {status: Progressing, rule: no-address}
