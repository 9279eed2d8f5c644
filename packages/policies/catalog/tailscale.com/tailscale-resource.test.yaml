apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: created
    object:
      apiVersion: tailscale.com/v1alpha1
      kind: Connector
      status: {conditions: [{type: ConnectorReady, status: "True", reason: ConnectorCreated}]}
    expect: {status: Ready, rule: ready}
  - name: a name server
    object:
      apiVersion: tailscale.com/v1alpha1
      kind: DNSConfig
      status: {conditions: [{type: NameserverReady, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: invalid
    object:
      apiVersion: tailscale.com/v1alpha1
      kind: ProxyClass
      status: {conditions: [{type: ProxyClassReady, status: "False", reason: ProxyClassInvalid}]}
    expect: {status: Degraded, rule: faulty}
  - name: only some proxies run
    object:
      apiVersion: tailscale.com/v1alpha1
      kind: ProxyGroup
      status:
        conditions:
          - {type: ProxyGroupAvailable, status: "True"}
          - {type: ProxyGroupReady, status: "False", reason: ProxyGroupCreating}
    expect: {status: Progressing, rule: creating}
