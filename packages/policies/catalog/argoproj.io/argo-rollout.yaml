apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: argo-rollout
spec:
  description: A Rollout is ready once its current revision is fully promoted and available.
  sources:
    - https://github.com/argoproj/argo-rollouts/blob/HEAD/pkg/apis/rollouts/v1alpha1/types.go
    - https://github.com/argoproj/argo-rollouts/blob/HEAD/utils/rollout/rolloututil.go
    - https://github.com/argoproj/argo-rollouts/blob/HEAD/rollout/templateref.go
    - https://github.com/argoproj/argo-rollouts/blob/HEAD/pkg/kubectl-argo-rollouts/cmd/retry/retry.go
  match:
    - {group: argoproj.io, kind: Rollout}
  word: status.?phase
  variables:
    wanted: spec.?replicas.orValue(1)
    updated: status.?updatedReplicas.orValue(0)
    revision: status.?currentPodHash.orValue('')
    workloadGeneration: metadata.?annotations[?'rollout.argoproj.io/workload-generation'].orValue('')
    workloadObserved: string(status.?workloadObservedGeneration.orValue(''))
    # Releases before 1.0 report no phase.
    promoted: >-
      spec.?strategy.blueGreen.hasValue()
      ? status.?blueGreen.activeSelector.orValue('') == variables.revision && status.?stableRS.orValue(variables.revision) == variables.revision
      : status.?stableRS.orValue(status.?canary.stableRS.orValue('')) == variables.revision
      && status.?replicas.orValue(0) <= variables.updated
  related:
    workload:
      group: "${spec.?workloadRef.kind.orValue('') == 'PodTemplate' ? '' : 'apps'}"
      kind: ${spec.workloadRef.kind}
      name: ${spec.workloadRef.name}
      causes: false
      required: false
    pods:
      group: ""
      kind: Pod
      selector: "${variables.revision == '' ? '' : 'rollouts-pod-template-hash=' + variables.revision}"
      where: "!has(item.metadata.deletionTimestamp) && !(item.?status.phase.orValue('') in ['Succeeded', 'Failed'])"
      passOn: true
  rules:
    - name: workload-changed
      when: >-
        variables.workloadGeneration.matches('^[0-9]+$') && variables.workloadObserved.matches('^[0-9]+$')
        && int(variables.workloadObserved) < int(variables.workloadGeneration)
      status: Progressing
      reason: Stale
      message: The referenced workload has changed since this status was written
    # The annotation is the controller's own, so it is late whenever the controller is.
    - name: workload-ahead
      when: >-
        has(spec.workloadRef) && variables.workloadObserved.matches('^[0-9]+$')
        && related.workload.exists(workload, workload.metadata.?generation.orValue(0) > int(variables.workloadObserved))
      status: Progressing
      reason: Stale
      message: >-
        ${spec.workloadRef.kind} ${spec.workloadRef.name} is at generation ${related.workload[0].metadata.generation}, and the
        status is for ${variables.workloadObserved}
    # Not Failed: a Service or template that does not exist yet also makes the spec invalid.
    - name: invalid-spec
      when: isTrue('InvalidSpec')
      status: Degraded
    # A retry only clears status.abort, so the condition outlasts it with no change of generation.
    - name: gave-up
      is: ["", Degraded]
      when: >-
        isFalse('Progressing') && (condition('Progressing').reason == 'ProgressDeadlineExceeded'
        || condition('Progressing').reason == 'RolloutAborted' && status.?abort.orValue(false))
      status: Failed
    - {name: degraded, is: Degraded, status: Degraded, message: "${status.?message}"}
    - name: paused
      when: word == 'Paused' || spec.?paused.orValue(false) || size(status.?pauseConditions.orValue([])) > 0
      status: Suspended
      reason: ${status.?pauseConditions[?0].reason}
      message: Paused with ${variables.updated} of ${variables.wanted} replicas updated
    - name: healthy
      when: >-
        word == 'Healthy'
        || word == '' && variables.revision != '' && variables.promoted
        && variables.updated >= variables.wanted && status.?availableReplicas.orValue(0) >= variables.wanted
      status: Ready
      message: ${status.?availableReplicas.orValue(0)} of ${variables.wanted} replicas are available
    - name: pods-refused
      when: isTrue('ReplicaFailure')
      status: Degraded
    - name: rolling-out
      status: Progressing
      message: "${variables.updated} of ${variables.wanted} replicas are updated${has(status.message) ? '; ' + status.message : ''}"
