apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-running
spec:
  description: A part of `pod`. It judges containers that crash, restart or are ready, and says how long a Ready must last.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  extends: pod-placing

  variables:
    # A container that keeps restarting is Degraded for at least the default settling time, and at most the longest hold.
    leastProof: duration('10s')
    longestProof: duration('1m')
    # A start that is further in the future is from a node whose clock is wrong, and says nothing of the run's age.
    clockSlack: duration('5s')
    # After so long without a crash, the kubelet too forgets its back-off.
    restartMemory: duration('10m')

    unprobedNames: variables.unprobed.map(c, c.name)
    heldRuns: >-
      variables.containers.filter(c, c.?state.running.hasValue() && (variables.verifies || c.name in variables.unprobedNames))
    # A new image or size restarts a container too: the Pod is edited during the run, and a signal ends it.
    restarted: >-
      variables.containers.filter(c, c.?restartCount.orValue(0) > 0 && c.?lastState.terminated.hasValue()
        && !cel.bind(run, c.lastState.terminated, c.restartCount < metadata.?generation.orValue(1)
          && run.?exitCode.orValue(0) in [0, 137, 143] && run.?reason.orValue('') != 'OOMKilled'
          && editedAt() > run.?startedAt.orValue('')))
    # Once the kubelet has removed the last run's container, nothing says how long that run was.
    restartedBlindly: >-
      variables.containers.filter(c, !c.?lastState.terminated.hasValue()
        && c.?restartCount.orValue(0) >= metadata.?generation.orValue(1))
    # A restarted container must outlast its last run, unless a probe vouches for it. Events would not do in its place:
    # the kubelet soon stops sending those of a container that keeps failing.
    rerunning: >-
      variables.restarted.filter(c, c.?state.running.hasValue()
        && (c.name in variables.unprobedNames || variables.unproved.exists(each, each.name == c.name)))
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
    # A container has proved itself after the longest hold. One that has restarted more than once must also outlast its
    # last run twice over.
    recentlyRestarted: >-
      (variables.restarted + variables.restartedBlindly).filter(c, cel.bind(last, c.?lastState.terminated.orValue({}),
        cel.bind(lastRun, c.restartCount > 1 && has(last.startedAt) && has(last.finishedAt)
          ? timestamp(last.finishedAt) - timestamp(last.startedAt) : duration('0s'),
          c.?state.running.startedAt.or(last.?finishedAt).optMap(time,
            now - timestamp(time) < [variables.longestProof + lastRun + lastRun, variables.restartMemory].min()).orValue(false))))
    # A node that was slow to start a container may be as slow to run it, and to tell of its crash. A pull or a volume
    # that took the time looks the same, so only half of it counts.
    slowestStart: variables.longestProof + variables.longestProof
    startMargins: >-
      variables.heldRuns.filter(c, c.?restartCount.orValue(0) == 0 && has(c.state.running.startedAt)
          && has(condition('Initialized').lastTransitionTime))
        .map(c, [timestamp(c.state.running.startedAt) - timestamp(condition('Initialized').lastTransitionTime), variables.slowestStart].min())
        .map(took, duration(string(took.getSeconds() / 2) + 's'))
    isResizing: isTrue('PodResizePending') || isTrue('PodResizeInProgress')
  provisional:
    when: size(variables.heldRuns) > 0 || size(variables.untried) > 0 || size(variables.rerunning) > 0
    since: >-
      (variables.heldRuns.map(c, c.state.running.?startedAt.orValue(''))
        + variables.guarded.map(g, g.status.state.running.startedAt)
        + [condition('Ready').?lastTransitionTime.orValue('')]).max()
    # After a restart, the margin grows with the run, from the usual delay to that of a busy kubelet.
    atLeast: >-
      cel.bind(lengths,
        variables.rerunning.map(each, each.lastRun + [each.lastRun + variables.usualDelay, variables.busyDelay].min())
          + variables.heldRuns.filter(c, c in variables.restartedBlindly).map(c, variables.longestProof)
          + variables.startMargins + variables.untried,
        size(lengths) == 0 ? '0s' : string((lengths + [duration('0s')]).max()))
    report: >-
      {'by': spec.?nodeName.orValue(''), 'at': ([status.?startTime.orValue('')] + variables.containers.map(c,
        c.?state.running.startedAt.or(c.?state.terminated.finishedAt).orValue(''))).max()}
  warnings:
    - name: recent-restart
      description: >-
        A container restarted unasked in the last minute. After several restarts it must also outlast its last run
        twice over, up to 10 minutes in all. Its workload has the warning too.
      when: size(variables.recentlyRestarted) > 0
      message: >-
        ${variables.recentlyRestarted.map(c, 'Container %s has restarted %s%s'.format([
          c.name, c.restartCount == 1 ? 'once' : string(c.restartCount) + ' times',
          c.?lastState.terminated.optMap(run, ', last after exit code %d (%s)'
            .format([run.?exitCode.orValue(0), run.?reason.orValue('Error')])).orValue('')])).join('; ')}

  rules:
    - name: killed-while-starting
      description: >-
        A liveness or startup probe has killed the container. If it was still starting, raise the setting that the
        message names.
      when: variables.killed.hasValue()
      status: Degraded
      reason: KilledByProbe
      message: ${variables.killStory}
    - name: container-stuck
      description: >-
        A container cannot start. With `ErrImagePull` or `ImagePullBackOff`, the image's name or tag is wrong, or the
        registry refuses the node. With `CrashLoopBackOff` it keeps exiting, and `--logs` shows its last lines. With
        `CreateContainerConfigError`, a variable comes from a ConfigMap, Secret or key that is not there.
      when: size(variables.stuck) > 0
      status: Degraded
      reason: ${variables.stuck[0].state.waiting.reason}
      message: ${variables.subject}${variables.whyStuck}${variables.lastExit}
    - name: container-crashed
      description: >-
        A container has exited, with `Error` or `OOMKilled`. `--logs` shows its last lines. `Completed` means that one
        which should keep running exited with code 0.
      when: "!isTrue('Ready') && size(variables.crashed) > 0"
      status: Degraded
      reason: ${firstOf(variables.crashReason, 'Error')}
      message: ${variables.crash}
    # One failure may be a slow answer. After a restart, or at the threshold, it is what kills the container.
    - name: liveness-killing
      description: The liveness probe fails, and has reached its threshold, or the container has restarted before.
      when: >-
        variables.dying.exists(g, g.status.?restartCount.orValue(0) > 0 || g.failures.map(e, e.count).sum() >= g.threshold)
      skipWithoutTime: true
      status: Degraded
      reason: LivenessProbeFailing
      message: ${variables.livenessStory}
    - name: liveness-failing
      description: The liveness probe has failed, which may have been one slow answer.
      when: size(variables.dying) > 0
      skipWithoutTime: true
      status: Progressing
      reason: LivenessProbeFailing
      message: ${variables.livenessStory}
    - name: container-restarting
      description: A container has restarted twice or more, and this run has not proved itself.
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
    - name: resize-failing
      when: isTrue('PodResizeInProgress') && condition('PodResizeInProgress').reason == 'Error'
      status: Degraded
      reason: ResizeError
    # Who waits for a workload waits for it to serve, and it is an autoscaler that resizes its Pods.
    - name: resizing
      when: variables.isResizing && size(metadata.?ownerReferences.orValue([])) == 0
      status: Progressing
      reason: Resizing
    - name: ready
      when: isTrue('Ready')
      status: Ready
      reason: Running
      message: "All containers are ready${variables.isResizing ? ', and a resize is still to come' : ''}"
