apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: scaling on its metrics
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "True"}
    expect: {status: Ready, rule: able-to-scale}
  - name: at its maximum
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "True"}
          - {type: ScalingLimited, status: "True", reason: TooManyReplicas}
    expect: {status: Ready, rule: able-to-scale}
  - name: an older controller pauses between changes
    object:
      apiVersion: autoscaling/v2beta1
      kind: HorizontalPodAutoscaler
      status: {conditions: [{type: AbleToScale, status: "False", reason: BackoffBoth}]}
    expect: {status: Ready, rule: able-to-scale}
  - name: no metrics yet
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics returned}
    expect: {status: Ready, rule: awaits-first-metrics, message: no metrics returned}
  - name: it has lost the metrics that it had
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics returned}
          - {type: ScalingLimited, status: "False"}
    expect: {status: Degraded, rule: cannot-compute, reason: FailedGetResourceMetric}
  - name: two autoscalers share Pods
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "False", reason: AmbiguousSelector}
    expect: {status: Degraded, rule: cannot-compute, reason: AmbiguousSelector}
  - name: its target is scaled to zero
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True", reason: SucceededGetScale}
          - {type: ScalingActive, status: "False", reason: ScalingDisabled}
    expect: {status: Ready, rule: target-at-zero}
  - name: its target is missing
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status: {conditions: [{type: AbleToScale, status: "False", reason: FailedGetScale}]}
    expect: {status: Degraded, rule: cannot-scale, reason: FailedGetScale}
  - name: it cannot scale, for a reason of another controller
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status: {conditions: [{type: AbleToScale, status: "False", reason: Blocked}]}
    expect: {status: Degraded, rule: unable-to-scale}
  - name: new
    object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, status: {desiredReplicas: 0}}
    expect: {status: Progressing, rule: not-observed}
  - name: v1, scaling
    object:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata:
        annotations:
          autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True","reason":"SucceededGetScale"},{"type":"ScalingActive","status":"True"}]'
      status: {currentReplicas: 1}
    expect: {status: Ready, rule: able-to-scale}
  - name: v1, no metrics yet
    object:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata:
        annotations:
          autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True","reason":"SucceededGetScale"},{"type":"ScalingActive","status":"False","reason":"FailedGetResourceMetric","message":"no metrics returned"}]'
      status: {currentReplicas: 1}
    expect: {status: Ready, rule: awaits-first-metrics}
  - name: v1, with quotes and braces in a message
    object:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata:
        annotations:
          autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"False","reason":"FailedGetScale","message":"no \"web\" in {apps}"},{"type":"ScalingActive","status":"True"}]'
      status: {currentReplicas: 1}
    expect: {status: Degraded, rule: cannot-scale, reason: FailedGetScale, message: "no 'web' in"}
  - name: it has had no metric for 60 s
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True"}
          - type: ScalingActive
            status: "False"
            reason: FailedGetPodsMetric
            lastTransitionTime: "2025-12-31T23:59:00Z"
      metadata: {name: web}
    expect: {status: Ready}
  - name: it has had no metric for 400 s
    object:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      status:
        conditions:
          - {type: AbleToScale, status: "True"}
          - type: ScalingActive
            status: "False"
            reason: FailedGetPodsMetric
            lastTransitionTime: "2025-12-31T23:53:20Z"
      metadata: {name: web}
    expect: {status: Degraded}
  - name: a target at zero disables it
    object: &disabled
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web}
      spec: {minReplicas: 2, scaleTargetRef: {kind: Rollout, name: web}}
      status: {conditions: [{type: ScalingActive, status: "False", reason: ScalingDisabled, message: scaling is disabled}]}
    kindInfo: &served {plural: horizontalpodautoscalers}
    related: []
    expect: {status: Ready, reason: ScalingDisabled, message: scaling is disabled, warnings: [autoscaler-disabled]}
  - name: a file shows that it is disabled too
    object: *disabled
    expect: {status: Ready, warnings: [autoscaler-disabled]}
  - name: its minimum is zero
    object: {<<: *disabled, spec: {minReplicas: 0}}
    expect: {status: Ready, warnings: []}
  - name: KEDA wakes its target
    object: {<<: *disabled, metadata: {name: keda-hpa-web, labels: {scaledobject.keda.sh/name: web}}}
    expect: {status: Ready, warnings: []}
  - name: Knative wakes its target
    object: {<<: *disabled, metadata: {name: web, ownerReferences: [{kind: PodAutoscaler, name: web}]}}
    expect: {status: Ready, warnings: []}
  - name: its target is a canary's
    object: *disabled
    kindInfo: *served
    related: [{<<: *disabled, metadata: {name: web-primary}}]
    expect: {status: Ready, warnings: []}
