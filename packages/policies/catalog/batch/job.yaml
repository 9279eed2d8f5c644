apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: job
spec:
  description: A Job is ready once it has completed.
  sources:
    - https://github.com/kubernetes/api/blob/HEAD/batch/v1/types.go
  match:
    - {group: batch, kind: Job}
  extends: kubernetes-object
  variables:
    active: status.?active.orValue(0)
    failed: status.?failed.orValue(0)
    failure: "isTrue('Failed') ? condition('Failed') : condition('FailureTarget')"
    progress: >-
      '%d of %d completions, %d active, %d failed'.format([status.?succeeded.orValue(0), spec.?completions.orValue(1), variables.active, variables.failed])
    lacksPods: >-
      variables.active < spec.?parallelism.orValue(1)
      && variables.active + status.?succeeded.orValue(0) < spec.?completions.orValue(1)
    story: "[worstOf(related.pods), variables.progress].filter(text, text != '').join('; ')"
    # Reading the Pods makes the failed ones causes, with their exit codes.
    ending: >-
      [worstOf(related.pods), firstOf(variables.failure.message, 'The Job has failed')].filter(text, text != '').join('; ')
      + (size(related.pods) > 0 ? '; Pods kept for their logs: ' + string(size(related.pods)) : '')
    lastCreated: (related.pods.map(pod, pod.metadata.?creationTimestamp.orValue('')) + ['']).max()
    # A quota's or a webhook's refusal shows only in an Event, which is outlived once a Pod has been made since.
    events: >-
      variables.events.filter(e, e.reason != 'FailedCreate' || variables.lacksPods
        && (e.time == '' || variables.lastCreated <= e.time))
    refusal: variables.events.filter(e, e.reason == 'FailedCreate').last()
    # What is left of the latest run, once its Job has been collected.
    traces: >-
      related.history.map(e, {
        'uid': e.involvedObject.?uid.orValue(''),
        'reason': e.?reason.orValue(''),
        'message': e.?message.orValue(''),
        'time': firstOf(e.?lastTimestamp, e.?eventTime, e.?metadata.creationTimestamp)}).sortBy(e, e.time)
    outcomes: >-
      variables.traces.filter(e, e.uid == variables.traces.last().value().uid && e.reason in ['Completed',
        'BackoffLimitExceeded', 'DeadlineExceeded', 'PodFailurePolicy', 'FailedIndexes', 'MaxFailedIndexesExceeded'])
    # An Event's time is cut to the second, and the applier's clock is not the cluster's.
    clockSlack: duration('5s')
    # Kueue keeps a Job suspended until it has admitted the Workload that it makes for it.
    isQueued: >-
      spec.?suspend.orValue(false)
      && ['queue-name', 'prebuilt-workload-name'].exists(key, metadata.?labels[?('kueue.x-k8s.io/' + key)].hasValue())
    held: "'Kueue holds the Job: ' + firstOf(worstOf(related.workloads), 'it has been admitted, and has yet to be resumed')"
  related:
    history:
      group: ""
      kind: Event
      fieldSelector: involvedObject.name=${metadata.?name},involvedObject.kind=Job
      causes: false
    pods:
      group: ""
      kind: Pod
      selector: ${spec.?selector.orValue('')}
      ownedBy: self
    workloads:
      group: kueue.x-k8s.io
      kind: Workload
      selector: kueue.x-k8s.io/job-uid=${metadata.?uid}
      where: "!isTrue(item, 'Finished')"
      optional: true
  # The Job says what has come of its Pods, some of which may fail on the way.
  supersedes: item.apiVersion == 'v1' && item.kind == 'Pod'
  progress: status.?succeeded.orValue(0)
  whenAbsent: >-
    !has(spec.ttlSecondsAfterFinished) ? {}
    : variables.outcomes.filter(e, item.appliedAt == '' || timestamp(e.time) + variables.clockSlack >= timestamp(item.appliedAt))
      .last().optMap(e, e.reason == 'Completed'
        ? {'status': 'Ready', 'reason': e.reason, 'message': 'It completed at %s, and has been collected'.format([e.time])}
        : {'status': 'Failed', 'reason': e.reason, 'message': 'It failed at %s, and has been collected: %s'.format([e.time, e.message])})
      .orValue({'status': 'NotFound', 'reason': 'NotFound',
        'message': 'It does not exist. Its TTL may have collected it, but no Event says how it ended'})
  explain:
    events: variables.events
  message: ${variables.story}
  rules:
    - name: complete
      when: isTrue('Complete')
      status: Ready
      final: true
      reason: Completed
      message: The Job has completed
    - name: failed
      when: isTrue('Failed')
      status: Failed
      final: true
      reason: ${firstOf(variables.failure.reason, 'JobFailed')}
      message: ${variables.ending}
    # This cannot be taken back. It is not final only because Failed follows, once the remaining Pods have stopped.
    - name: failing
      when: isTrue('FailureTarget')
      status: Failed
      reason: ${firstOf(variables.failure.reason, 'JobFailed')}
      message: ${variables.ending}
    - name: finishing
      when: isTrue('SuccessCriteriaMet')
      status: Progressing
      message: The Job has succeeded, and its remaining Pods are stopping
    - name: dropped-by-kueue
      when: variables.isQueued && countOf(related.workloads, 'Failed') > 0
      status: Failed
      message: ${variables.held}
    - name: refused-by-kueue
      description: A Job that Kueue holds takes the status and reason of its Workload.
      when: variables.isQueued && countOf(related.workloads, 'Degraded') > 0
      status: Degraded
      message: ${variables.held}
    - name: paused-in-kueue
      when: variables.isQueued && countOf(related.workloads, 'Suspended') > 0
      status: Suspended
      message: ${variables.held}
    - name: queued
      when: variables.isQueued && size(related.workloads) > 0
      status: Progressing
      message: ${variables.held}
    - name: suspended
      when: spec.?suspend.orValue(false) || spec.?parallelism.orValue(1) == 0
      status: Suspended
      reason: JobSuspended
      message: "${spec.?suspend.orValue(false) ? 'The Job is suspended' : 'The Job has a parallelism of 0'}"
    - name: pods-refused
      description: A quota, a webhook or another admission check refuses the Pods.
      when: variables.lacksPods && variables.refusal.hasValue()
      status: Degraded
      reason: FailedCreate
      message: ${variables.refusal.?message}
    - name: not-started
      when: size(status) == 0
      status: Progressing
      reason: NotStarted
      message: The Job has not started yet
    - name: pods-degraded
      when: countOf(related.pods, 'Degraded') > 0
      status: Degraded
    - name: backing-off
      when: variables.failed > 0 && variables.active == 0 && status.?succeeded.orValue(0) < spec.?completions.orValue(1)
      status: Degraded
      reason: BackOff
      message: ${variables.story}; waiting to retry
    - name: running
      status: Progressing
      reason: Running
