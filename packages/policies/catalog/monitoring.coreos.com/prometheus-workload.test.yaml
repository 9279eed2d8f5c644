apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: available
    object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {replicas: 2}, status: {replicas: 2, updatedReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
    expect: {status: Ready, rule: available}
  - name: available on the old revision
    object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, status: {replicas: 2, updatedReplicas: 0, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
    expect: {status: Progressing, rule: updating}
  - name: reconciled at an older generation
    object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {generation: 2}, status: {conditions: [{type: Available, status: "True", observedGeneration: 2}, {type: Reconciled, status: "True", observedGeneration: 1}]}}
    expect: {status: Progressing, rule: waiting-for-pods}
  - name: some Pods are not ready
    object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, status: {conditions: [{type: Available, status: "Degraded", reason: SomePodsNotReady}]}}
    expect: {status: Progressing, rule: waiting-for-pods, reason: SomePodsNotReady}
  - name: the first Pod is starting
    object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-01-01T12:00:00Z"}]}}
    now: "2026-01-01T12:01:00Z"
    expect: {status: Progressing, rule: waiting-for-pods}
  - name: no Pod has come up
    object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, status: {conditions: [{type: Available, status: "False", reason: NoPodReady, lastTransitionTime: "2026-01-01T12:00:00Z"}]}}
    now: "2026-01-01T12:03:00Z"
    expect: {status: Degraded, rule: unavailable, reason: NoPodReady}
  - name: the new configuration is refused
    object: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, status: {conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "False", reason: ReconciliationFailed, message: unknown receiver}]}}
    expect: {status: Degraded, rule: reconcile-failed, message: unknown receiver}
  - name: paused
    object: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, spec: {paused: true}}
    expect: {status: Suspended, rule: paused}
  - name: it selects nothing to scrape
    object:
      apiVersion: monitoring.coreos.com/v1
      kind: Prometheus
      status:
        conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True", reason: NoSelectedResources}]
    expect: {status: Ready, warnings: [operator-warning]}
  - name: a long start, and then a scale down
    steps:
      - name: its Pods have been pulling for three minutes
        object:
          apiVersion: monitoring.coreos.com/v1
          kind: Prometheus
          metadata: {name: main, namespace: shop, uid: main}
          spec: {replicas: 3}
          status: {replicas: 3, conditions: [{type: Available, status: "False", reason: NoPodReady, lastTransitionTime: "2025-12-31T23:57:00Z"}]}
        related:
          - &set
            apiVersion: apps/v1
            kind: StatefulSet
            metadata: {name: prometheus-main, namespace: shop, generation: 1, ownerReferences: [{kind: Prometheus, name: main, uid: main, controller: true}]}
            spec: {replicas: 3, selector: {matchLabels: {app: main}}}
            status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3}
        expect: {status: Progressing, rule: rolling-out}
      - name: an image cannot be pulled
        related:
          - {<<: *set, metadata: {name: prometheus-main, namespace: shop, uid: set, generation: 1, ownerReferences: [{kind: Prometheus, name: main, uid: main}]}}
          - apiVersion: v1
            kind: Pod
            metadata: {name: prometheus-main-0, namespace: shop, labels: {app: main}, ownerReferences: [{kind: StatefulSet, name: prometheus-main, uid: set}]}
            status: {phase: Pending, containerStatuses: [{name: prometheus, state: {waiting: {reason: ImagePullBackOff}}}]}
        expect: {status: Degraded, rule: pods-failing, reason: ImagePullBackOff}
      - name: the operator says Available of three Pods, where one is wanted
        patch: {spec: {replicas: 1}, status: {conditions: [{type: Available, status: "True"}]}}
        related: forbidden
        expect: {status: Progressing, rule: scaling-down, message: 3 Pods remain}
      - {name: they are one for each shard, patch: {spec: {shards: 3}}, expect: {status: Ready}}
