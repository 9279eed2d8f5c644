apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: vertical-pod-autoscaler
spec:
  description: A vertical autoscaler is ready once its recommender has taken it up, even if it still awaits its first metrics.
  sources:
    - https://github.com/kubernetes/autoscaler/blob/HEAD/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io/v1/types.go
  match:
    - {group: autoscaling.k8s.io, kind: VerticalPodAutoscaler}
  # It scales a workload, which starts without it.
  prerequisite: false
  rules:
    - name: unsupported
      when: isTrue('ConfigUnsupported')
      status: Degraded
      reason: ConfigUnsupported
    - name: recommending
      when: isTrue('RecommendationProvided')
      status: Ready
      reason: RecommendationProvided
      message: A recommendation is available
    # The target may be scaled to zero, or be a CronJob between runs.
    - name: no-pods
      when: isTrue('NoPodsMatched')
      status: Ready
      reason: NoPodsMatched
      message: Its target has no Pods to measure
    - name: no-metrics
      when: >-
        isFalse('RecommendationProvided') && condition('RecommendationProvided').?lastTransitionTime.hasValue()
        && since('RecommendationProvided') > duration('15m')
      skipWithoutTime: true
      status: Degraded
      reason: NoMetrics
      message: Its target has Pods, but there has been no recommendation for over 15 minutes
    - name: awaits-first-metrics
      when: isFalse('RecommendationProvided') || isTrue('FetchingHistory')
      status: Ready
      reason: AwaitingMetrics
      message: Waiting for its first metrics
    - name: not-observed
      status: Progressing
      reason: NotObserved
      message: No recommender has reported yet
  warnings:
    - {name: deprecated, when: isTrue('ConfigDeprecated')}
    - {name: no-pods, when: isTrue('NoPodsMatched')}
