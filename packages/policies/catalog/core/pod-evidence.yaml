apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-evidence
spec:
  description: A part of `pod`. It says which Events still apply to a Pod, and which logs may say why it is not ready.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  extends: pod-liveness

  variables:
    # For each container, the start of the earliest run that its status tells of. What ended that run is still news.
    histories: >-
      variables.containers.map(c, {
        'mark': '{' + c.name + '}',
        'start': c.?lastState.terminated.or(c.?state.running).or(c.?state.terminated).?startedAt.orValue(''),
        'isWell': c.?ready.orValue(false) && (c.?state.terminated.hasValue() || c.?restartCount.orValue(0) == 0),
        'lacksImage': c.?state.waiting.reason.orValue('')
          .matches('^(ErrImage|ImagePull|InvalidImage|ImageInspect|RegistryUnavailable)')})
    # What the scheduler says after `preemption:` when there is nothing that it could evict.
    idleWords: >-
      r'^(0/\d+ nodes are available: (\d+ (No preemption victims found for incoming pod|Preemption is not helpful for scheduling)(, )?)+|not eligible[^.]*)\.*$'
    # An Event that names no container is about the volumes or the network, which come before any of them starts.
    events: >-
      variables.events.filter(e, cel.bind(own, variables.histories.filter(c, e.fieldPath.endsWith(c.mark)),
        e.reason == 'FailedScheduling' ? !isTrue('PodScheduled')
        : size(own) == 0 ? e.time == '' || variables.histories.all(c, c.start < e.time)
        : e.message.matches('^(Failed to pull|Back-off pulling|Error: (ErrImage|ImagePull))') ? own[0].lacksImage
        : !own[0].isWell && (e.time == '' || own[0].start <= e.time)))

    # An init container that has succeeded counts as ready. Any other may be a server that should not have ended.
    suspects: >-
      variables.containers
        .filter(c, c.?state.running.or(c.?state.terminated).or(c.?lastState.terminated).hasValue())
        .filter(c, !(c.?state.terminated.exitCode.orValue(1) == 0
          && (c.?ready.orValue(false) || word in ['Succeeded', 'Failed'])))
    runs: >-
      variables.suspects.map(c, cel.bind(ending, c.?state.terminated.or(c.?lastState.terminated), {
        'container': c.name,
        'ready': c.?ready.orValue(false),
        'ended': ending.hasValue(),
        'previous': ending.hasValue() && !c.?state.terminated.hasValue(),
        'restarts': c.?restartCount.orValue(0),
        'fault': ending.optMap(run, '%s %d'.format([run.?reason.orValue(''), run.?exitCode.orValue(0)])).orValue('')}))

  explain:
    events: >-
      variables.events.map(e, cel.bind(parts, e.message.split(' preemption: '),
        size(parts) != 2 || !parts[1].matches(variables.idleWords) ? e
        : {'reason': e.reason, 'message': parts[0].split(' no new claims')[0], 'count': e.count, 'time': e.time}))
    # The containers that are not ready or, where all are up for the moment, those that have restarted.
    logs: "variables.runs.exists(run, !run.ready) ? variables.runs.filter(run, !run.ready) : variables.runs.filter(run, run.ended)"
