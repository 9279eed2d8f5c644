apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: programmed
    object:
      apiVersion: configuration.konghq.com/v1
      kind: KongConsumer
      status: {conditions: [{type: Programmed, status: "True"}]}
    expect: {status: Ready, rule: programmed}
  - name: invalid
    object:
      apiVersion: configuration.konghq.com/v1
      kind: KongConsumer
      status: {conditions: [{type: Programmed, status: "False", reason: Invalid}]}
    expect: {status: Degraded, rule: invalid}
  - name: pending
    object:
      apiVersion: configuration.konghq.com/v1
      kind: KongConsumer
      status: {conditions: [{type: Programmed, status: "False", reason: Pending}]}
    expect: {status: Progressing, rule: pending}
