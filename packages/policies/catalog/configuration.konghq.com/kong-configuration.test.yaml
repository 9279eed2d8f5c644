apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a plugin
    object: {apiVersion: configuration.konghq.com/v1, kind: KongPlugin, plugin: cors}
    expect: {status: Ready, rule: exists}
  - name: a plugin with the schema's default status
    object:
      apiVersion: configuration.konghq.com/v1
      kind: KongPlugin
      status: {conditions: [{type: Programmed, status: Unknown, reason: Pending}]}
    expect: {status: Ready, rule: exists}
  - name: refused
    object:
      apiVersion: configuration.konghq.com/v1
      kind: KongPlugin
      status: {conditions: [{type: Programmed, status: "False", reason: Invalid}]}
    expect: {status: Degraded, rule: invalid}
