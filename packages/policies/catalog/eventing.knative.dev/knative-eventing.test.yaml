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
  - name: a source stays Ready while its new Pod cannot start
    steps:
      - name: its adapter is being replaced
        object:
          apiVersion: sources.knative.dev/v1
          kind: ContainerSource
          metadata: {name: main, namespace: shop, uid: main}
          status: {conditions: [{type: Ready, status: "True"}]}
        related:
          - &adapter
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: main-deployment, namespace: shop, generation: 1, ownerReferences: [{kind: ContainerSource, name: main, uid: main, controller: true}]}
            spec: {replicas: 1}
            status: {observedGeneration: 1, replicas: 2, updatedReplicas: 1, availableReplicas: 1}
        expect: {status: Progressing, rule: adapter-rolling-out}
      - name: the rollout has run out of time
        related:
          - {<<: *adapter, status: {observedGeneration: 1, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
        expect: {status: Degraded, rule: adapter-failing}
      - name: a sink that is not there comes first
        patch:
          spec: {sink: {ref: {kind: Service, name: web}}}
          status: {conditions: [{type: Ready, status: "False", reason: NotFound}, {type: SinkProvided, status: "False", reason: NotFound}]}
        expect: {status: Degraded, reason: NotFound, message: "Its sink, Service web, cannot be resolved"}
