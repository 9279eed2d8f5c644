apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: no status
    object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor}
    expect: {status: Ready, rule: exists}
  - name: accepted
    object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True"}]}]}}
    expect: {status: Ready, rule: exists}
  - name: accepted at an older generation
    object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {generation: 2}, status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
    expect: {status: Progressing, reason: Stale}
  - name: one of two workloads rejects it
    object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True"}]}, {name: edge, conditions: [{type: Accepted, status: "False", reason: InvalidConfiguration, message: bad relabeling}]}]}}
    expect: {status: Degraded, rule: rejected, message: bad relabeling}
  - name: a monitor is edited to name a Secret that does not exist
    steps:
      - object:
          apiVersion: monitoring.coreos.com/v1
          kind: ServiceMonitor
          metadata: {name: web, generation: 1}
          status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}
        expect: {status: Ready}
      - {patch: {metadata: {generation: 2}}, expect: {status: Progressing, reason: Stale}}
      - patch: {status: {bindings: [{name: main, conditions: [{type: Accepted, status: "False", observedGeneration: 2, message: no such Secret}]}]}}
        expect: {status: Degraded, message: no such Secret}
  - name: without the feature gate, only an Event tells of a rejection
    steps:
      - object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: web, namespace: shop}}
        related:
          - &rejection
            apiVersion: v1
            kind: Event
            metadata: {name: web.1, namespace: shop}
            involvedObject: {kind: ServiceMonitor, name: web}
            type: Warning
            reason: InvalidConfiguration
            message: unable to get secret "token"
            eventTime: "2025-12-31T23:50:00.000000Z"
        expect: {status: Ready, warnings: [was-rejected]}
      - related: [{<<: *rejection, message: the timeout is longer than the interval}]
        expect: {status: Degraded, rule: rejected-by-event}
      - name: it is edited since
        patch: {metadata: {managedFields: [{manager: kubectl, time: "2025-12-31T23:55:00Z", fieldsV1: {"f:spec": {}}}]}}
        expect: {status: Ready, warnings: []}
