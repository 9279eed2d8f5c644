apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: installed
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}]}}
    expect: {status: Ready, rule: succeeded}
  - name: an upgrade rolls out
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: RollingOut}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: an upgrade is retried
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Retrying, message: no bundle matches}]}}
    expect: {status: Degraded, rule: retrying, message: no bundle matches}
  - name: blocked
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, status: {conditions: [{type: Progressing, status: "False", reason: Blocked}]}}
    expect: {status: Failed, rule: blocked}
  - name: blocked at an older generation
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {generation: 2}, status: {conditions: [{type: Progressing, status: "False", reason: Blocked, observedGeneration: 1}]}}
    expect: {status: Progressing, rule: rolling-out}
  - name: served
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, status: {conditions: [{type: Serving, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}]}}
    expect: {status: Ready, rule: succeeded}
  - name: switched off
    object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, spec: {availabilityMode: Unavailable}}
    expect: {status: Suspended, rule: switched-off}
  - name: installed, and no longer available
    object:
      apiVersion: olm.operatorframework.io/v1
      kind: ClusterExtension
      status:
        conditions:
          - {type: Progressing, status: "True", reason: Succeeded}
          - {type: Installed, status: "True"}
          - {type: Available, status: "False", reason: ProbeFailure}
    expect: {status: Degraded, rule: unavailable, reason: ProbeFailure}
  - name: installed, though deprecated
    object:
      apiVersion: olm.operatorframework.io/v1
      kind: ClusterExtension
      status:
        conditions:
          - {type: Installed, status: "True"}
          - {type: Progressing, status: "True", reason: Succeeded}
          - {type: Deprecated, status: "True"}
    expect: {status: Ready, warnings: [deprecated]}
