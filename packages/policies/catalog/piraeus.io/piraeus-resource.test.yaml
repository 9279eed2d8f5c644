apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available, but not configured
    object:
      apiVersion: piraeus.io/v1
      kind: LinstorCluster
      metadata: {name: main, namespace: shop, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: Applied, status: "True", reason: AsExpected, observedGeneration: 1}
          - {type: Available, status: "True", reason: AsExpected, observedGeneration: 1}
          - {type: Configured, status: "False", reason: Error, message: could not set properties, observedGeneration: 1}
    expect: {status: Degraded, rule: configure-failed}
  - name: configured
    object:
      apiVersion: piraeus.io/v1
      kind: LinstorCluster
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: Available, status: "True"}
          - {type: Configured, status: "True"}
    expect: {status: Ready, rule: configured}
  - name: starting
    object:
      apiVersion: piraeus.io/v1
      kind: LinstorCluster
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: Available, status: "False", reason: Error}
          - {type: Configured, status: Unknown}
    expect: {status: Progressing, rule: starting}
  - name: configuring
    object:
      apiVersion: piraeus.io/v1
      kind: LinstorCluster
      status:
        conditions:
          - {type: Applied, status: "True"}
          - {type: Available, status: "True"}
          - {type: Configured, status: Unknown}
    expect: {status: Progressing, rule: configuring}
  - name: refused
    object:
      apiVersion: piraeus.io/v1
      kind: LinstorCluster
      status: {conditions: [{type: Applied, status: "False", reason: Error}]}
    expect: {status: Degraded, rule: apply-failed}
