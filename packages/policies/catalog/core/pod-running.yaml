apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-running
spec:
  description: A part of `pod`. It judges containers that crash, restart or are ready, and says how long a Ready must last.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  extends: pod-starting

  variables:
    # The kubelet reports an exit after about this long, and when it is busy after up to the second.
    usualDelay: duration('3s')
    busyDelay: duration('8s')
    # A container that keeps restarting is Degraded for at least the default settling time, and at most the longest hold.
    leastProof: duration('10s')
    longestProof: duration('1m')
    # A start that is further in the future is from a node whose clock is wrong, and says nothing of the run's age.
    clockSlack: duration('5s')
    # After so long without a crash, the kubelet too forgets its back-off.
    restartMemory: duration('10m')

    # Kubernetes calls a container with no probe ready the moment that it starts.
    unprobedNames: >-
      (spec.?initContainers.orValue([]) + spec.?containers.orValue([]))
        .filter(c, !c.?readinessProbe.hasValue() && !c.?startupProbe.hasValue()).map(c, c.name)
    unprobed: variables.containers.filter(c, c.?state.running.hasValue() && c.name in variables.unprobedNames)

    # A new image or size restarts a container too: that raises the generation, and ends the run with a signal.
    restarted: >-
      variables.containers.filter(c, c.?restartCount.orValue(0) > 0 && c.?lastState.terminated.hasValue()
        && !(c.restartCount < metadata.?generation.orValue(1)
          && c.lastState.terminated.?exitCode.orValue(0) in [0, 137, 143]
          && c.lastState.terminated.?reason.orValue('') != 'OOMKilled'))
    # A restarted container with no probe must outlast its last run.
    rerunning: >-
      variables.restarted.filter(c, c.?state.running.hasValue() && c.name in variables.unprobedNames)
        .map(c, cel.bind(last, c.lastState.terminated, {
          'container': c,
          'lastRun': last.?startedAt.hasValue() && last.?finishedAt.hasValue()
            ? timestamp(last.finishedAt) - timestamp(last.startedAt) : duration('0s')}))
    unreadyAgain: >-
      variables.restarted.filter(c, c.restartCount > 1 && c.?state.running.hasValue() && !c.?ready.orValue(false)
        && c.lastState.terminated.?exitCode.orValue(0) != 0)
    yetToStayUp: >-
      variables.rerunning.filter(each, each.container.restartCount > 1
        && each.container.state.running.?startedAt.hasValue()
        && cel.bind(age, now - timestamp(each.container.state.running.startedAt),
          age + variables.clockSlack > duration('0s') && age < variables.longestProof
          && (age < each.lastRun + variables.usualDelay || age < variables.leastProof)))
        .map(each, each.container)
    restarting: "size(variables.restarted) == 0 ? optional.none() : (variables.unreadyAgain + variables.yetToStayUp).first()"
    # The last run is missing from the status once the kubelet has removed its container.
    recentlyRestarted: >-
      (variables.restarted + variables.containers.filter(c, !c.?lastState.terminated.hasValue()
        && c.?restartCount.orValue(0) >= metadata.?generation.orValue(1)))
      .filter(c, c.?state.running.startedAt.or(c.?lastState.terminated.finishedAt)
        .optMap(time, now - timestamp(time) < variables.restartMemory).orValue(false))

  provisional:
    when: size(variables.unprobed) > 0
    since: >-
      (variables.unprobed.map(c, c.state.running.?startedAt.orValue(''))
        + [condition('Ready').?lastTransitionTime.orValue('')]).max()
    # The margin grows with the run, from the usual delay to that of a busy kubelet.
    atLeast: >-
      (variables.rerunning.map(each, each.lastRun + [each.lastRun + variables.usualDelay, variables.busyDelay].min())
        + [duration('0s')]).max()

  warnings:
    - name: recent-restart
      when: size(variables.recentlyRestarted) > 0
      message: >-
        ${variables.recentlyRestarted.map(c, 'Container %s has restarted %s%s'.format([
          c.name, c.restartCount == 1 ? 'once' : string(c.restartCount) + ' times',
          c.?lastState.terminated.optMap(run, ', last after exit code %d (%s)'
            .format([run.?exitCode.orValue(0), run.?reason.orValue('Error')])).orValue('')])).join('; ')}

  rules:
    - name: container-stuck
      when: size(variables.stuck) > 0
      status: Degraded
      reason: ${variables.stuck[0].state.waiting.reason}
      message: ${variables.subject}${variables.whyStuck}${variables.lastExit}
    - name: container-crashed
      when: "!isTrue('Ready') && size(variables.crashed) > 0"
      status: Degraded
      reason: ${firstOf(variables.crashReason, 'Error')}
      message: ${variables.crash}
    - name: container-restarting
      when: variables.restarting.hasValue()
      skipWithoutTime: true
      status: Degraded
      reason: Restarting
      message: >-
        ${variables.restarting.optMap(c, cel.bind(run, c.lastState.terminated,
          'Container %s (%s) %s after %d restarts; it last exited with code %d (%s)%s'.format([
            c.name, c.?image.orValue('unknown image'), c.?ready.orValue(false) ? 'has yet to stay up' : 'is not ready',
            c.restartCount, run.?exitCode.orValue(0), run.?reason.orValue('Error'),
            run.?message.optMap(text, ': ' + text.trim()).orValue('')])))}
    - name: resize-infeasible
      when: isTrue('PodResizePending') && condition('PodResizePending').reason == 'Infeasible'
      status: Degraded
    - name: resizing
      when: isTrue('PodResizePending') || isTrue('PodResizeInProgress')
      status: Progressing
      reason: Resizing
    - name: ready
      when: isTrue('Ready')
      status: Ready
      reason: Running
      message: All containers are ready
