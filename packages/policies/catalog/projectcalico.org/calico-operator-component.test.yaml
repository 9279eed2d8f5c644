apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: installed
    object: {apiVersion: operator.tigera.io/v1, kind: Installation, status: {conditions: [{type: Ready, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]}}
    expect: {status: Ready, rule: available}
  - name: an invalid spec
    object: {apiVersion: operator.tigera.io/v1, kind: Installation, status: {conditions: [{type: Degraded, status: "True", reason: InvalidConfigurationError, message: pool outside the Pod CIDR}]}}
    expect: {status: Degraded, rule: degraded, message: pool outside}
  - name: installed at an older generation
    object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {generation: 3}, status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}}
    expect: {status: Progressing, rule: not-available-yet}
  - name: available
    object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, status: {conditions: [{type: Available, status: "True"}]}}
    expect: {status: Ready, rule: available}
  - name: available during an upgrade
    object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", message: "2 of 5 updated"}]}}
    expect: {status: Progressing, rule: rolling-out, message: "2 of 5"}
  - name: waiting for another component
    object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, status: {conditions: [{type: Degraded, status: "True", reason: ResourceNotReady}]}}
    expect: {status: Progressing, rule: awaiting-dependency}
  - name: available, with a warning
    object:
      apiVersion: operator.tigera.io/v1
      kind: TigeraStatus
      status:
        conditions:
          - type: Available
            status: "True"
            reason: AllObjectsAvailable
            message: "All objects available; a certificate expires soon"
    expect: {status: Ready, warnings: [operator-warning]}
