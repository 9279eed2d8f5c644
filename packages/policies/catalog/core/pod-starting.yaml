apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: pod-starting
spec:
  description: A part of `pod`. It judges a Pod that waits for its volumes, its containers or its probes.
  sources:
    - https://github.com/kubernetes/website/blob/HEAD/content/en/docs/concepts/workloads/pods/pod-lifecycle.md
  extends: pod-evidence

  variables:
    # What the volumes need, while the kubelet has yet to mount them.
    mounting: word == 'Pending' && has(spec.nodeName) && !isTrue('PodReadyToStartContainers')
    volumeSources: jsonPath('.spec.volumes[*]') + jsonPath('.spec.volumes[*].projected.sources[*]')
    configMapNames: >-
      variables.volumeSources.filter(v, has(v.configMap) && !v.configMap.?optional.orValue(false))
        .map(v, v.configMap.name)
    secretNames: >-
      variables.volumeSources.filter(v, has(v.secret) && !v.secret.?optional.orValue(false))
        .map(v, firstOf(v.secret.?secretName, v.secret.?name))
    configMaps: "related.configMaps.transformMapEntry(_, o, {o.metadata.name: true})"
    secrets: "related.secrets.transformMapEntry(_, o, {o.metadata.name: true})"
    missingSources: >-
      variables.configMapNames.filter(name, !(name in variables.configMaps))
        .map(name, 'ConfigMap ' + name)
      + variables.secretNames.filter(name, !(name in variables.secrets))
        .map(name, 'Secret ' + name)

    mountFailure: variables.events.filter(e, e.reason in ['FailedMount', 'FailedAttachVolume']).last()
    mountLacksSource: variables.mountFailure.?message.orValue('').matches('(configmap|secret) "[^"]*" not found')
    # Only a failure of the present run says why it is not ready.
    probeFailure: >-
      variables.events.filter(e, e.reason == 'Unhealthy' && variables.starting.exists(c, c.?state.running.hasValue()
        && (e.fieldPath == '' || e.fieldPath.endsWith('{' + c.name + '}'))
        && (e.time == '' || e.time >= c.state.running.?startedAt.orValue('')))).last()

    sandboxFailure: variables.events.filter(e, e.reason == 'FailedCreatePodSandBox').last()
    # What its probes' own settings allow. A liveness probe's delay, too, says how long a start may take.
    timeToStart: >-
      duration('%ds'.format([(variables.servers.map(c, [c.?livenessProbe.initialDelaySeconds.orValue(0),
        ['startupProbe', 'readinessProbe'].filter(key, key in c).map(key, c[key].?initialDelaySeconds.orValue(0)
          + c[key].?failureThreshold.orValue(3) * c[key].?periodSeconds.orValue(10)).sum()].max()) + [0]).max()]))
    isProbed: >-
      variables.starting.exists(c, c.?state.running.hasValue() && variables.servers.exists(each, each.name == c.name))
  related:
    configMaps: {group: "", kind: ConfigMap, name: "${variables.configMapNames}"}
    secrets: {group: "", kind: Secret, name: "${variables.secretNames}"}

  rules:
    - name: volume-source-missing
      description: A volume's ConfigMap or Secret is not there.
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
      description: The kubelet reports that a volume's ConfigMap, Secret or key is not there.
      when: >-
        variables.mounting && (variables.mountLacksSource
          || variables.mountFailure.?message.orValue('').contains('references non-existent'))
      status: Degraded
      reason: MissingVolumeSource
      message: ${variables.mountFailure.?message}
    # A disk often takes some tries to attach, and one that a lost node holds is let go after six minutes.
    - name: mount-failing
      description: >-
        A disk cannot be attached (`FailedAttachVolume`), or a volume cannot be mounted (`FailedMount`). The first gets
        the longer time, since a disk that a lost node holds is let go only after that.
      when: variables.mounting && variables.mountFailure.hasValue()
      status: Progressing
      stuckAfter: "${variables.mountFailure.value().reason == 'FailedAttachVolume' ? '6m' : '30s'}"
      reason: ${variables.mountFailure.?reason}
      message: ${variables.mountFailure.?message}
    # A new node's network takes a while to come up.
    - name: sandbox-failing
      description: The node cannot set the Pod up, most often its network. Look at the CNI's Pod on that node.
      when: variables.mounting && variables.sandboxFailure.hasValue()
      status: Progressing
      stuckAfter: 1m
      reason: FailedCreatePodSandBox
      message: ${variables.sandboxFailure.?message}
    - name: probe-failing
      description: The message has the probe's last answer. The Pod gets the time that its probes allow.
      when: variables.starting.exists(c, c.?state.running.hasValue()) && variables.probeFailure.hasValue()
      status: Progressing
      stuckAfter: ${variables.timeToStart}
      reason: ProbeFailing
      message: "${variables.subject}: ${variables.probeFailure.value().message.trim()}"
    # Nothing says how long an image may take to arrive, or an init container to run.
    - name: containers-starting
      description: >-
        A container that runs and is not ready gets the time that its probes allow. Pulling an image or running an init
        container may take any time.
      when: size(variables.starting) > 0
      status: Progressing
      stuckAfter: "${variables.isProbed ? string(variables.timeToStart) : ''}"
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
