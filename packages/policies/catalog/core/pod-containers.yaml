apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-containers
spec:
  description: A part of `pod`. It sorts a Pod's containers by what is wrong with them, and has the words for the first.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  extends: pod-spec
  word: status.?phase

  variables:
    keepsRunning: spec.?restartPolicy.orValue('') == 'Always'
    apps: status.?containerStatuses.orValue([])
    containers: status.?initContainerStatuses.orValue([]) + variables.apps

    # The containers, by what is wrong with them.
    unready: variables.containers.filter(c, !c.?ready.orValue(false))
    stuck: >-
      variables.unready.filter(c, cel.bind(why, c.?state.waiting.reason.orValue(''),
        why.startsWith('Err') || why.endsWith('Error') || why.endsWith('BackOff')
        || why in ['InvalidImageName', 'RegistryUnavailable', 'SignatureValidationFailed']))
    # App containers come first, since a sidecar often exits with an error only because the Pod is ending.
    crashed: >-
      variables.apps.filter(c, c.?state.terminated.hasValue()
        && (variables.keepsRunning || c.state.terminated.?exitCode.orValue(0) != 0))
      + status.?initContainerStatuses.orValue([]).filter(c, c.?state.terminated.exitCode.orValue(0) != 0)
    starting: variables.unready.filter(c, !c.?state.terminated.hasValue())

    # The words for the container that a message is about.
    culprit: "(word == 'Failed' ? variables.crashed : variables.stuck + variables.crashed + variables.starting).first()"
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
