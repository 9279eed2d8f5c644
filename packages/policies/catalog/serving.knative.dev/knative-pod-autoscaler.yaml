apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: knative-pod-autoscaler
spec:
  description: A revision's autoscaler is ready while it is active, and when it has scaled to zero for lack of traffic.
  sources:
    - https://github.com/knative/serving/blob/HEAD/pkg/apis/autoscaling/v1alpha1/pa_lifecycle.go
    - https://github.com/knative/serving/blob/HEAD/pkg/apis/serving/v1/revision_lifecycle.go
  match:
    - {group: autoscaling.internal.knative.dev, kind: PodAutoscaler}
  extends: ready-or-degraded
  # It scales a workload, which starts without it.
  prerequisite: false
  rules:
    - name: idle
      when: isTrue('ScaleTargetInitialized') && isFalse('Active') && condition('Active').reason == 'NoTraffic'
      status: Ready
