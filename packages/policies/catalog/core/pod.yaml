apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod
spec:
  description: A Pod is ready when its Ready condition is true, or once it has run to success.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  match:
    - {group: "", kind: Pod}
  word: status.?phase

  variables:
    keepsRunning: spec.?restartPolicy.orValue('') == 'Always'
    apps: status.?containerStatuses.orValue([])
    containers: status.?initContainerStatuses.orValue([]) + variables.apps

    # The containers, by what is wrong with them.
    unready: variables.containers.filter(c, !c.?ready.orValue(false))
    stuck: >-
      variables.unready.filter(c, c.?state.waiting.reason.orValue('')
        .matches('^Err|Error$|BackOff$|^(InvalidImageName|RegistryUnavailable|SignatureValidationFailed)$'))
    # App containers come first, since a sidecar often exits with an error only because the Pod is ending.
    crashed: >-
      variables.apps.filter(c, c.?state.terminated.hasValue()
        && (variables.keepsRunning || c.state.terminated.?exitCode.orValue(0) != 0))
      + status.?initContainerStatuses.orValue([]).filter(c, c.?state.terminated.exitCode.orValue(0) != 0)
    starting: variables.unready.filter(c, !c.?state.terminated.hasValue())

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
    # How long the last run of each lasted, which this one must outlast. The kubelet takes seconds to report an exit.
    probation: >-
      variables.restarted.filter(c, c.?state.running.hasValue() && c.name in variables.unprobedNames)
        .map(c, cel.bind(last, c.lastState.terminated, {
          'container': c,
          'lastRun': last.?startedAt.hasValue() && last.?finishedAt.hasValue()
            ? timestamp(last.finishedAt) - timestamp(last.startedAt) : duration('0s')}))
    restarting: >-
      size(variables.restarted) == 0 ? [] :
      variables.restarted.filter(c, c.restartCount > 1 && c.?state.running.hasValue() && !c.?ready.orValue(false)
        && c.lastState.terminated.?exitCode.orValue(0) != 0)
      + variables.probation.filter(each, each.container.restartCount > 1
        && each.container.state.running.?startedAt.hasValue()
        && cel.bind(age, now - timestamp(each.container.state.running.startedAt),
          age > duration('-5s') && age < duration('1m')
          && (age < each.lastRun + duration('3s') || age < duration('10s'))))
        .map(each, each.container)
    # The last run is missing from the status once the kubelet has removed its container.
    recentlyRestarted: >-
      (variables.restarted + variables.containers.filter(c, !c.?lastState.terminated.hasValue()
        && c.?restartCount.orValue(0) >= metadata.?generation.orValue(1)))
      .filter(c, c.?state.running.startedAt.or(c.?lastState.terminated.finishedAt)
        .optMap(time, now - timestamp(time) < duration('10m')).orValue(false))

    # The words for the container that a message is about.
    culprit: >-
      (word == 'Failed' ? variables.crashed
        : variables.stuck + variables.crashed + variables.restarting + variables.starting).first()
    subject: >-
      variables.culprit.optMap(c, 'Container %s (%s)'.format([c.?name.orValue(''), c.?image.orValue('unknown image')]))
    exit: >-
      variables.culprit.?state.terminated.optMap(run,
        'exited with code %d'.format([run.?exitCode.orValue(0)])
        + (run.?reason.orValue('') == 'OOMKilled' ? ' (out of memory)' : '')
        + run.?message.optMap(text, ': ' + text.trim()).orValue(''))
    crash: variables.exit.optMap(exit, variables.subject.value() + ' ' + exit)
    crashReason: variables.crashed.first().?state.terminated.reason
    # The kubelet's words for a crash loop say less than the last exit does.
    whyStuck: >-
      cel.bind(waiting, variables.stuck[0].state.waiting,
        waiting.reason == 'CrashLoopBackOff' && variables.stuck[0].?lastState.terminated.hasValue()
          ? ' keeps crashing' : ': ' + firstOf(waiting.?message, waiting.reason))
    lastExit: >-
      variables.culprit.?lastState.terminated.optMap(run,
        '; it last exited with code %d (%s)'.format([run.?exitCode.orValue(0), run.?reason.orValue('Error')])
        + run.?message.optMap(text, ': ' + text.trim()).orValue(''))

    # What the volumes need, while the kubelet has yet to mount them.
    mounting: word == 'Pending' && has(spec.nodeName) && !isTrue('PodReadyToStartContainers')
    volumeSources: jsonPath('.spec.volumes[*]') + jsonPath('.spec.volumes[*].projected.sources[*]')
    configMapNames: >-
      variables.volumeSources.filter(v, has(v.configMap) && !v.configMap.?optional.orValue(false))
        .map(v, v.configMap.name)
    secretNames: >-
      variables.volumeSources.filter(v, has(v.secret) && !v.secret.?optional.orValue(false))
        .map(v, firstOf(v.secret.?secretName, v.secret.?name))
    claimNames: jsonPath('.spec.volumes[*].persistentVolumeClaim.claimName')
    missingSources: >-
      variables.configMapNames.filter(name, !related.configMaps.exists(o, o.metadata.name == name))
        .map(name, 'ConfigMap ' + name)
      + variables.secretNames.filter(name, !related.secrets.exists(o, o.metadata.name == name))
        .map(name, 'Secret ' + name)
    awaitsClaim: isFalse('PodScheduled') && condition('PodScheduled').message.matches('(?i)PersistentVolumeClaim')
    missingClaims: variables.claimNames.filter(name, !related.claims.exists(o, o.metadata.name == name))

    # An Event stays after its fault has gone, so each is held against the present state.
    mountFailure: related.events.filter(e, e.?reason.orValue('') in ['FailedMount', 'FailedAttachVolume']).last()
    mountLacksSource: variables.mountFailure.?message.orValue('').matches('(configmap|secret) "[^"]*" not found')
    probeFailure: >-
      related.events.filter(e, e.?reason.orValue('') == 'Unhealthy' && variables.starting.exists(c, c.?state.running.hasValue()
        && e.?involvedObject.fieldPath.orValue('{' + c.name + '}').endsWith('{' + c.name + '}')
        && e.?lastTimestamp.orValue('9') >= c.state.running.?startedAt.orValue(''))).last()

    # For the policies that extend this one.
    phase: word

  related:
    configMaps: {group: "", kind: ConfigMap, name: "${variables.configMapNames}"}
    secrets: {group: "", kind: Secret, name: "${variables.secretNames}"}
    claims: {group: "", kind: PersistentVolumeClaim, name: "${variables.claimNames}"}
    events:
      group: ""
      kind: Event
      fieldSelector: involvedObject.name=${metadata.?name},involvedObject.kind=Pod,type=Warning
      where: item.involvedObject.?uid.or(metadata.?uid) == metadata.?uid

  provisional:
    when: size(variables.unprobed) > 0
    since: >-
      (variables.unprobed.map(c, c.state.running.?startedAt.orValue(''))
        + [condition('Ready').?lastTransitionTime.orValue('')]).max()
    # The margin grows with the run, up to the 8 s that a busy kubelet can take to report its end.
    atLeast: >-
      (variables.probation.map(each, each.lastRun + duration('3s') + [each.lastRun, duration('5s')].min())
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
    # The kubelet gives a server that it stops a last phase from its exit code. That is no outcome of any work.
    - name: shutting-down
      when: has(metadata.deletionTimestamp) && variables.keepsRunning
      status: Terminating
      reason: Terminating
      message: The Pod is shutting down
    # A StatefulSet makes it again under the same name, as a kubelet does its static Pods.
    - name: to-be-made-again
      is: [Succeeded, Failed]
      when: >-
        metadata.?ownerReferences.orValue([]).exists(owner,
          owner.kind == 'StatefulSet' || owner.kind == 'Node' && variables.keepsRunning)
      status: Degraded
      reason: ${firstOf(status.?reason, 'Stopped')}
      message: ${firstOf(status.?message, 'The Pod was stopped')}; its owner will make it again
    - name: stopped
      is: Succeeded
      when: variables.keepsRunning
      status: Failed
      final: true
      reason: ${firstOf(status.?reason, 'Stopped')}
      message: ${firstOf(status.?message, 'The Pod was stopped, though it is meant to keep running')}
    - name: succeeded
      is: Succeeded
      status: Ready
      final: true
      reason: Completed
      message: All containers have finished successfully
    - name: failed
      is: Failed
      status: Failed
      final: true
      reason: ${firstOf(status.?reason, variables.crashReason, 'PodFailed')}
      message: ${firstOf(status.?message, variables.crash, 'The Pod has failed')}
    - name: node-lost
      is: Unknown
      status: Unknown
      reason: ${firstOf(status.?reason, 'NodeLost')}
      message: ${firstOf(status.?message, "The Pod's node does not report on it")}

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
      when: size(variables.restarting) > 0
      skipWithoutTime: true
      status: Degraded
      reason: Restarting
      message: >-
        ${variables.subject} ${variables.restarting[0].?ready.orValue(false) ? 'has yet to stay up' : 'is not ready'}
        after ${variables.restarting[0].restartCount} restarts${variables.lastExit}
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

    - name: claim-missing
      when: variables.awaitsClaim && size(variables.missingClaims) > 0
      status: Degraded
      reason: MissingVolumeSource
      message: A volume needs PersistentVolumeClaim ${variables.missingClaims[0]}, which does not exist
    - name: claim-degraded
      when: variables.awaitsClaim && related.claims.exists(claim, statusOf(claim) == 'Degraded')
      status: Degraded
      message: ${worstOf(related.claims)}
    # An autoscaler may be adding a node, so this is not a fault.
    - name: unscheduled
      when: isFalse('PodScheduled')
      status: Progressing
    - name: volume-source-missing
      when: variables.mounting && size(variables.missingSources) > 0
      status: Degraded
      reason: MissingVolumeSource
      message: A volume needs ${variables.missingSources.join(' and ')}, which cannot be found
    - name: mount-to-be-retried
      when: variables.mounting && variables.mountLacksSource && size(variables.missingSources) == 0
      status: Progressing
      reason: ContainerCreating
      message: What its volumes lacked exists now, and the kubelet will try again
    # This is reached with a missing source only where ConfigMaps or Secrets cannot be read.
    - name: mount-impossible
      when: >-
        variables.mounting && (variables.mountLacksSource
          || variables.mountFailure.?message.orValue('').contains('references non-existent'))
      status: Degraded
      reason: MissingVolumeSource
      message: ${variables.mountFailure.?message}
    # A disk often takes some tries to attach.
    - name: mount-failing
      when: variables.mounting && variables.mountFailure.hasValue()
      status: Progressing
      reason: ${variables.mountFailure.?reason}
      message: ${variables.mountFailure.?message}
    - name: probe-failing
      when: variables.starting.exists(c, c.?state.running.hasValue()) && variables.probeFailure.hasValue()
      status: Progressing
      reason: ProbeFailing
      message: "${variables.subject}: ${variables.probeFailure.value().message.trim()}"
    - name: containers-starting
      when: size(variables.starting) > 0
      status: Progressing
      reason: ${firstOf(variables.culprit.?state.waiting.reason, 'ContainersNotReady')}
      message: >-
        ${variables.subject}
        ${variables.culprit.?state.running.hasValue() ? 'is running, but is not ready' : 'has not started'}
    - name: not-ready
      when: isFalse('Ready')
      status: Progressing
      reason: ${firstOf(condition('Ready').reason, 'NotReady')}
      message: ${firstOf(condition('Ready').message, 'The Pod is not ready')}
    - name: pending
      status: Progressing
      reason: Pending
      message: >-
        ${has(spec.nodeName) ? 'Waiting for node ' + spec.nodeName + ' to start the Pod' : 'Waiting to be scheduled'}
