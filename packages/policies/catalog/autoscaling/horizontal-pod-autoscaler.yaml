apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: horizontal-pod-autoscaler
spec:
  description: An autoscaler is ready once it can scale its target, even if it awaits its first metrics for 5 minutes.
  sources:
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/podautoscaler/horizontal.go
  match:
    - {group: autoscaling, kind: HorizontalPodAutoscaler}
  variables:
    # autoscaling/v1 keeps its conditions as JSON in an annotation: a flat list of objects whose values are strings.
    annotated: >-
      metadata.?annotations[?'autoscaling.alpha.kubernetes.io/conditions'].orValue('')
      .replace('\\"', "'").split('}').filter(text, text.contains('"type"') && text.contains('"status"'))
      .map(text, {
      'type': text.split('"type"')[1].split('"')[1],
      'status': text.split('"status"')[1].split('"')[1],
      'lastTransitionTime': text.split('"lastTransitionTime"')[?1].optMap(rest, rest.split('"')[1]).orValue(''),
      'reason': text.split('"reason"')[?1].optMap(rest, rest.split('"')[1]).orValue(''),
      'message': text.split('"message"')[?1].optMap(rest, rest.split('"')[1]).orValue('')})
    reported: "{'conditions': status.?conditions.orValue(variables.annotated)}"
    noMetrics: >-
      isFalse(variables.reported, 'ScalingActive') && condition(variables.reported, 'ScalingActive').reason.matches('^FailedGet.*Metric$')
    # The controller first writes ScalingLimited when it has computed a replica count from metrics.
    neverHadMetrics: "!condition(variables.reported, 'ScalingLimited').present && variables.noMetrics"
    disabled: isFalse(variables.reported, 'ScalingActive') && condition(variables.reported, 'ScalingActive').reason == 'ScalingDisabled'
    # KEDA and Knative themselves take the target to zero and back.
    wakesOtherwise: >-
      metadata.?labels[?'scaledobject.keda.sh/name'].hasValue()
      || metadata.?ownerReferences.orValue([]).exists(owner, owner.kind in ['ScaledObject', 'PodAutoscaler'])
  related:
    primary: {group: autoscaling, kind: HorizontalPodAutoscaler, name: "${metadata.?name}-primary", causes: false}
  # It scales a workload, which starts without it.
  prerequisite: false
  warnings:
    # Flagger keeps a canary's target at zero, and copies its autoscaler for the primary. A file has no kindInfo, and no copy.
    - name: autoscaler-disabled
      description: >-
        The workload is at zero, where an autoscaler with a minimum above zero does nothing. Scale it to 1. One that
        KEDA, Knative or Flagger keeps at zero is excused.
      when: >-
        variables.disabled && spec.?minReplicas.orValue(1) > 0 && !variables.wakesOtherwise
        && (size(kindInfo) == 0 || size(related.primary) == 0)
      message: >-
        ${spec.?scaleTargetRef.kind} ${spec.?scaleTargetRef.name} is at zero, which disables this autoscaler despite its
        minimum of ${spec.?minReplicas.orValue(1)}
  rules:
    - name: cannot-scale
      when: condition(variables.reported, 'AbleToScale').reason.startsWith('Failed')
      status: Degraded
    - name: target-at-zero
      when: variables.disabled
      status: Ready
    - name: never-had-metrics
      when: variables.neverHadMetrics && since(variables.reported, 'ScalingActive') >= duration('5m')
      skipWithoutTime: true
      status: Degraded
    - name: awaits-first-metrics
      when: variables.neverHadMetrics
      status: Ready
      reason: ${condition(variables.reported, 'ScalingActive').reason}
      message: "Waiting for its first metrics: ${condition(variables.reported, 'ScalingActive').message}"
    - name: cannot-compute
      when: isFalse(variables.reported, 'ScalingActive')
      status: Degraded
    - name: able-to-scale
      when: isTrue(variables.reported, 'AbleToScale') || condition(variables.reported, 'AbleToScale').reason.startsWith('Backoff')
      status: Ready
    - name: unable-to-scale
      when: isFalse(variables.reported, 'AbleToScale')
      status: Degraded
    - name: not-observed
      status: Progressing
      reason: NotObserved
      message: The autoscaler has not reached its target yet
