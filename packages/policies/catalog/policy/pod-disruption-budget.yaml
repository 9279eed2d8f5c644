apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-disruption-budget
spec:
  description: A disruption budget is ready when it has the healthy Pods that it asks for, even if it allows no disruption.
  sources:
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/disruption/disruption.go
  match:
    - {group: policy, kind: PodDisruptionBudget}
  # When a sync fails, the controller leaves the generation as it was.
  staleness: ready
  variables:
    healthy: status.?currentHealthy.orValue(0)
    needed: status.?desiredHealthy.orValue(0)
    allowed: status.?disruptionsAllowed.orValue(0)
  warnings:
    - name: no-pods
      when: >-
        has(status.observedGeneration) && status.?expectedPods.orValue(0) == 0 && variables.healthy == 0
        && condition('DisruptionAllowed').reason != 'SyncFailed'
      message: The budget selects no Pod, so it protects nothing
  rules:
    - name: sync-failed
      when: isFalse('DisruptionAllowed') && condition('DisruptionAllowed').reason == 'SyncFailed'
      status: Degraded
    # The API server fills a new budget's counts with zeros, which would otherwise look satisfied.
    - name: not-observed
      when: "!has(status.observedGeneration) && variables.healthy == 0 && variables.needed == 0"
      status: Progressing
      reason: NotObserved
      message: The disruption controller has not reported yet
    - name: satisfied
      when: variables.healthy >= variables.needed
      status: Ready
      reason: Satisfied
      message: >-
        ${variables.healthy} healthy, ${variables.needed} needed;
        ${variables.allowed == 0 ? 'no disruptions are allowed' : string(variables.allowed) + ' may be disrupted'}
    - name: insufficient-pods
      status: Progressing
      reason: InsufficientPods
      message: "${variables.healthy} healthy, ${variables.needed} needed${status.?expectedPods.orValue(0) == 0 ? '; the budget selects no Pods' : ''}"
