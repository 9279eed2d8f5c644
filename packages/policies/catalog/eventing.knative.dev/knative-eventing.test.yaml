apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object: {apiVersion: eventing.knative.dev/v1, kind: Trigger, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: its broker is missing
    object: {apiVersion: eventing.knative.dev/v1, kind: Trigger, status: {conditions: [{type: Ready, status: "False", reason: BrokerDoesNotExist, message: no such broker}]}}
    expect: {status: Degraded, rule: not-ready, reason: BrokerDoesNotExist, message: no such broker}
  - name: on its way
    object: {apiVersion: eventing.knative.dev/v1, kind: Trigger, status: {conditions: [{type: Ready, status: "Unknown"}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: a source without its sink
    object: {apiVersion: sources.knative.dev/v1, kind: PingSource, status: {conditions: [{type: Ready, status: "False", reason: NotFound}]}}
    expect: {status: Degraded, rule: not-ready}
  - name: its adapter is starting
    object:
      apiVersion: sources.knative.dev/v1
      kind: ApiServerSource
      status:
        conditions:
          - type: Ready
            status: "False"
            reason: MinimumReplicasUnavailable
            lastTransitionTime: "2025-12-31T23:59:30Z"
    expect: {status: Progressing, rule: adapter-starting}
  - name: its adapter never starts
    object:
      apiVersion: sources.knative.dev/v1
      kind: ApiServerSource
      status:
        conditions:
          - type: Ready
            status: "False"
            reason: MinimumReplicasUnavailable
            lastTransitionTime: "2025-12-31T20:00:00Z"
    expect: {status: Degraded, rule: not-ready}
