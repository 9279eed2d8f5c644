apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-liveness
spec:
  description: A part of `pod`. It says whether a liveness probe is failing or has killed, and how long it needs for its first try.
  sources:
    - https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/prober/worker.go
  extends: pod-containers
  variables:
    # The kubelet reports after about this long, and when it is busy after up to the second.
    usualDelay: duration('3s')
    busyDelay: duration('8s')
    # The running containers whose liveness probe has yet to be proved, each with its settings and that run's failures.
    guarded: >-
      variables.unproved.map(c, variables.containers.filter(s, s.name == c.name && s.?state.running.startedAt.hasValue())
        .map(s, cel.bind(probe, c.livenessProbe, {
          'status': s,
          'start': timestamp(s.state.running.startedAt),
          'delay': duration('%ds'.format([probe.?initialDelaySeconds.orValue(0)])),
          'round': duration('%ds'.format([probe.?periodSeconds.orValue(10) + probe.?timeoutSeconds.orValue(1)])),
          'grace': duration('%ds'.format([probe.?terminationGracePeriodSeconds.or(spec.?terminationGracePeriodSeconds).orValue(30)])),
          'threshold': probe.?failureThreshold.orValue(3),
          'waitsForStartup': has(c.startupProbe),
          'failures': variables.events.filter(e, e.reason == 'Unhealthy' && e.message.startsWith('Liveness probe')
            && (e.fieldPath == '' || e.fieldPath.endsWith('{' + c.name + '}')) && e.time >= s.state.running.startedAt)})))
        .flatten()
    # A probe that passes says nothing, so it is failing until a round has gone by in silence. Past its threshold it is
    # no longer tried, and the container has its grace period in which to end.
    dying: >-
      variables.guarded.filter(g, size(g.failures) > 0 && now - timestamp(g.failures.last().value().time)
        < g.round + variables.busyDelay + (g.failures.map(e, e.count).sum() >= g.threshold ? g.grace : duration('0s')))
    # How long after the Pod became ready each probe that has not been heard from will have been tried.
    untried: >-
      variables.guarded.filter(g, size(g.failures) == 0).map(g,
        cel.bind(ready, [g.start, condition('Ready').?lastTransitionTime.optMap(t, timestamp(t)).orValue(g.start)].max(),
          [g.start + g.delay, g.waitsForStartup ? ready : g.start].max() + g.round + variables.usualDelay - ready))
        .filter(wait, wait > duration('0s'))
    livenessStory: >-
      variables.dying.first().optMap(g, 'Container %s (%s) will be killed if this goes on: %s%s'.format([
        g.status.name, g.status.?image.orValue('unknown image'), g.failures.last().value().message.trim(),
        g.waitsForStartup || !g.failures.last().value().message.contains('refused') ? ''
          : '. If it is still starting, raise livenessProbe.initialDelaySeconds or give it a startupProbe']))
    # A container that is not ready, and whose last run a signal ended while a probe was failing. After some runs
    # the kubelet has used up the Events that it may send, so those of an earlier one will do.
    killed: >-
      variables.unready.map(s, variables.servers.filter(c, c.name == s.name).map(c,
        cel.bind(run, s.?state.terminated.or(s.?lastState.terminated).orValue({}), ['liveness', 'startup']
          .filter(probe, (probe + 'Probe') in c && run.?exitCode.orValue(1) in [0, 137, 143] && run.?reason.orValue('') != 'OOMKilled')
          .map(probe, {
            'status': s,
            'probe': probe,
            'settings': c[probe + 'Probe'],
            'failures': variables.events.filter(e, e.reason == 'Unhealthy' && e.message.lowerAscii().startsWith(probe)
              && (e.fieldPath == '' || e.fieldPath.endsWith('{' + c.name + '}'))
              && (e.time >= run.?startedAt.orValue('') || s.?restartCount.orValue(0) > 1 && run.?exitCode.orValue(0) != 0))}))))
        .flatten(2).filter(k, size(k.failures) > 0).first()
    killStory: >-
      variables.killed.optMap(k, 'Container %s (%s) was killed by its %s probe. If it was still starting, raise %s: %s'.format([
        k.status.name, k.status.?image.orValue('unknown image'), k.probe,
        k.probe == 'startup' ? 'startupProbe.failureThreshold, now %d'.format([k.settings.?failureThreshold.orValue(3)])
          : 'livenessProbe.initialDelaySeconds, now %d, or give it a startupProbe'.format([k.settings.?initialDelaySeconds.orValue(0)]),
        k.failures.last().value().message.trim()]))
