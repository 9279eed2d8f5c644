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
    # A budget's empty selector selects every Pod, as does one that rules out a label that no Pod has.
    selector: >-
      has(spec.selector) && size(spec.selector.?matchLabels.orValue({})) + size(spec.selector.?matchExpressions.orValue([])) == 0
        ? '!kready/never-set' : spec.?selector.orValue({})
    # The controller also counts Pods that have ended or are being deleted.
    hasNoPods: >-
      canRead(related.pods) && has(status.observedGeneration) && variables.healthy == 0 && size(related.pods) == 0
    isAtRest: >-
      variables.hasNoPods && size(related.workloads + related.cronJobs) > 0 && related.workloads.all(workload,
        workload.kind == 'Job' ? workload.spec.?suspend.orValue(false) || isTrue(workload, 'Complete') || isTrue(workload, 'Failed')
        : workload.kind == 'DaemonSet' ? workload.?status.observedGeneration.hasValue()
          && workload.status.?desiredNumberScheduled.orValue(0) == 0
        : workload.spec.?replicas.orValue(1) == 0)
  # None is fetched while the budget has a healthy Pod.
  related:
    pods:
      group: ""
      kind: Pod
      selector: "${variables.healthy == 0 && status.?expectedPods.orValue(0) > 0 ? variables.selector : {}}"
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      optional: true
      causes: false
    # The ReplicaSets of earlier revisions are kept, with their old labels.
    workloads:
      each: >-
        ${['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'].map(each, {'group': 'apps', 'kind': each})
          + [{'group': 'argoproj.io', 'kind': 'Rollout'}, {'group': 'batch', 'kind': 'Job'}]}
      selector: ${variables.selector}
      labelsAt: spec.template.metadata.labels
      where: item.kind != 'ReplicaSet' || !has(item.metadata.ownerReferences)
      optional: true
      causes: false
    cronJobs:
      group: batch
      kind: CronJob
      selector: ${variables.selector}
      labelsAt: spec.jobTemplate.spec.template.metadata.labels
      optional: true
      causes: false
  # It is the budget that waits for its Pods.
  prerequisite: false
  warnings:
    - name: no-pods
      description: The selector matches no Pod, and no workload's template.
      when: >-
        has(status.observedGeneration) && status.?expectedPods.orValue(0) == 0 && variables.healthy == 0
        && condition('DisruptionAllowed').reason != 'SyncFailed' && size(related.workloads + related.cronJobs) == 0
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
    - name: at-rest
      when: variables.isAtRest
      status: Ready
      reason: NoPodsWanted
      message: Its workload wants no Pods now, so there are none to protect
    - name: insufficient-pods
      status: Progressing
      reason: InsufficientPods
      message: "${variables.healthy} healthy, ${variables.needed} needed${status.?expectedPods.orValue(0) == 0 ? '; the budget selects no Pods' : ''}"
