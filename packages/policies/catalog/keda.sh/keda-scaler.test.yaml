apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready and idle
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: "False"}, {type: Paused, status: "Unknown"}]}}
    expect: {status: Ready, rule: ready}
  - name: just initialised
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "Unknown"}, {type: Active, status: "Unknown"}]}}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: its target is missing
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed, message: no such target}]}}
    expect: {status: Degraded, rule: not-ready, message: no such target}
  - name: a pause does not hide a fault
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True"}]}}
    expect: {status: Degraded, rule: not-ready}
  - name: on its fallback replica count
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True", reason: FallbackExists}]}}
    expect: {status: Degraded, rule: fallback, reason: FallbackExists}
  - name: one trigger fails
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, status: {conditions: [{type: Ready, status: "Unknown", reason: PartialTriggerError}]}}
    expect: {status: Degraded, rule: some-triggers-failing}
  - name: paused
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True", reason: ScaledJobPaused}]}}
    expect: {status: Suspended, rule: paused, reason: ScaledJobPaused}
  - name: its autoscaler gets no metrics
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "False", reason: HPAMetricsUnavailable}]}}
    expect: {status: Degraded, rule: autoscaler-inactive, reason: HPAMetricsUnavailable}
  - name: paused only for scaling in
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {name: x, namespace: demo, generation: 1, annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}
      spec: {}
      status:
        conditions:
          - {type: Ready, status: "True", reason: ScaledObjectReady}
          - {type: Active, status: "True"}
          - {type: Paused, status: "True", reason: ScaledObjectPaused}
    expect: {status: Ready, warnings: [paused-one-way]}
  - name: paused one way and at a number of replicas
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {annotations: {autoscaling.keda.sh/paused-scale-out: "true", autoscaling.keda.sh/paused-replicas: "2"}}
      status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: a pause that KEDA has yet to see
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {annotations: {autoscaling.keda.sh/paused: "true"}}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Suspended, rule: paused}
  - name: a pause that is switched off
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      metadata: {annotations: {autoscaling.keda.sh/paused: "false"}}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, warnings: []}
  - name: a metric fails, short of the fallback's threshold
    object:
      apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      status: {health: {s0-queue: {status: Failing, numberOfFailures: 1}}, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Degraded, rule: trigger-failing, message: s0-queue}
  - name: KEDA writes Ready over the error of its first poll
    steps:
      - name: the spec is valid
        now: "2026-01-01T00:00:01Z"
        object: &scaler
          apiVersion: keda.sh/v1alpha1
          kind: ScaledObject
          metadata: {name: web, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z"}
          spec: {scaleTargetRef: {name: web}, maxReplicaCount: 5}
          status:
            hpaName: keda-hpa-web
            externalMetricNames: [s0-queue]
            conditions: [{type: Ready, status: "True"}, {type: Active, status: Unknown}]
        related:
          - &autoscaler
            apiVersion: autoscaling/v2
            kind: HorizontalPodAutoscaler
            metadata: {name: keda-hpa-web, namespace: shop}
            spec: {scaleTargetRef: {name: web}, minReplicas: 1, maxReplicas: 5}
          - &server
            apiVersion: apiregistration.k8s.io/v1
            kind: APIService
            metadata: {name: v1beta1.external.metrics.k8s.io}
            status: {conditions: [{type: Available, status: "True"}]}
        expect: {status: Progressing, rule: not-polled, message: every 30s}
      - name: the poll has failed, and only an Event says so
        now: "2026-01-01T00:00:02Z"
        patch: &idle {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}]}}
        related:
          - *autoscaler
          - *server
          - apiVersion: v1
            kind: Event
            metadata: {name: web.1, namespace: shop}
            involvedObject: {kind: ScaledObject, name: web}
            type: Warning
            reason: KEDAScalerFailed
            message: connection refused
            eventTime: "2026-01-01T00:00:01.500000Z"
        expect: {status: Degraded, rule: poll-failed, message: connection refused}
      - name: the next poll succeeds
        now: "2026-01-01T00:00:40Z"
        expect: {status: Ready, provisional: false}
      - name: it is edited, and has yet to be polled twice
        now: "2026-01-01T00:01:15Z"
        patch: {metadata: {generation: 2, managedFields: [{manager: kubectl, time: "2026-01-01T00:01:00Z", fieldsV1: {"f:spec": {}}}]}}
        expect: {status: Ready, provisional: true}
  - name: the autoscaler gets no metrics, before KEDA says so
    steps:
      - name: it has not tried yet
        object: *scaler
        related: [*autoscaler, *server]
        expect: {status: Progressing}
      - name: a trigger is active
        patch: &active {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "True"}]}}
        expect: {status: Progressing, rule: autoscaler-untried}
      - name: it has tried
        related:
          - {<<: *autoscaler, status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetExternalMetric, message: no such resource}]}}
        expect: {status: Degraded, rule: autoscaler-failing, message: no such resource}
      - name: it has metrics
        related:
          - {<<: *autoscaler, status: {conditions: [{type: ScalingActive, status: "True", reason: ValidMetricFound}]}}
        expect: {status: Ready}
      - name: the maximum is edited while KEDA is stopped
        patch: {spec: {maxReplicaCount: 9}}
        expect: {status: Progressing, rule: edit-not-seen}
  - name: at zero, only the APIService shows that there is no metrics server
    steps:
      - {object: *scaler, related: [*autoscaler], expect: {status: Degraded, rule: no-metrics-server}}
      - patch: *idle
        related: [*autoscaler, {<<: *server, status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints}]}}]
        expect: {status: Progressing, rule: metrics-server-down}
      - {related: [*autoscaler, *server], expect: {status: Ready}}
  - name: with no autoscaler to look at, a new object waits for KEDA's second word
    steps:
      - {object: *scaler, related: forbidden, expect: {status: Progressing}}
      - {now: "2026-01-01T00:00:05Z", patch: *idle, expect: {status: Progressing, rule: too-new}}
      - {now: "2026-01-01T00:00:35Z", expect: {status: Ready}}
      - {patch: *active, expect: {status: Progressing, rule: too-new}}
      - {now: "2026-01-01T00:01:05Z", expect: {status: Ready}}
  - name: new Pods have no CPU metrics yet
    object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "False", reason: FailedGetResourceMetric}]}}
    expect: {status: Progressing, rule: awaits-pod-metrics, stuckAfter: 3m}
