apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: keda-scaler
spec:
  description: A ScaledObject or ScaledJob is ready once KEDA can scale on all its triggers, whether or not any is active.
  sources:
    - https://github.com/kedacore/keda/blob/HEAD/apis/keda/v1alpha1/condition_types.go
    - https://github.com/kedacore/keda/blob/HEAD/pkg/scaling/executor/scale_scaledobjects.go
    - https://github.com/kedacore/keda/blob/HEAD/controllers/keda/scaledobject_controller.go
  testedWith: [KEDA 2.20.2]
  match:
    - {group: keda.sh, kind: ScaledObject}
    - {group: keda.sh, kind: ScaledJob}
  extends: ready-or-degraded
  variables:
    annotations: metadata.?annotations.orValue({})
    # KEDA takes any value for true but these.
    pauses: >-
      ['paused', 'paused-scale-in', 'paused-scale-out'].filter(name,
      !(variables.annotations[?'autoscaling.keda.sh/' + name].orValue('false').lowerAscii() in ['false', 'f', '0']))
    whollyPaused: "'paused' in variables.pauses || 'autoscaling.keda.sh/paused-replicas' in variables.annotations"
    # A pause in one direction sets Paused too, and leaves the autoscaler running.
    pausedOneWay: size(variables.pauses) > 0 && !variables.whollyPaused
    failing: >-
      status.?health.orValue({}).filter(name, status.health[?name].hasValue())
      .filter(name, status.health[name].?status.orValue('') == 'Failing')
    interval: duration(string(spec.?pollingInterval.orValue(30)) + 's')
    nextPoll: variables.interval + duration('5s')
    age: now - timestamp(metadata.creationTimestamp)
    # KEDA writes Ready over the error of a first poll, and Ready for a while if it has a fallback. Its Event remains.
    pollErrors: >-
      related.pollErrors.filter(event, cel.bind(at,
        timestamp(firstOf(event.?series.lastObservedTime, event.?lastTimestamp, event.?eventTime, event.?metadata.creationTimestamp)),
        now - at < variables.nextPoll && (editedAt() == '' || at >= timestamp(editedAt()))))
    # From zero KEDA scales by itself. Above that, the autoscaler does.
    needsAutoscaler: status.?hpaName.hasValue() && (isTrue('Active') || spec.?minReplicaCount.orValue(0) > 0)
    scaling: "related.autoscaler.first().optMap(hpa, condition(hpa, 'ScalingActive')).orValue({'status': 'Unknown', 'reason': ''})"
    hasNoMetrics: variables.scaling.status == 'False' && variables.scaling.reason != 'ScalingDisabled'
    usesMetricsServer: size(status.?externalMetricNames.orValue([])) > 0 && size(related.autoscaler) > 0 && variables.scaling.status != 'True'
  related:
    autoscaler: {group: autoscaling, kind: HorizontalPodAutoscaler, name: "${status.?hpaName}", optional: true, causes: false}
    metricsServer: {group: apiregistration.k8s.io, kind: APIService, name: v1beta1.external.metrics.k8s.io, optional: true}
    pollErrors:
      group: ""
      kind: Event
      fieldSelector: involvedObject.name=${metadata.?name},involvedObject.kind=${kind},type=Warning
      where: item.?reason.orValue('') == 'KEDAScalerFailed' && item.involvedObject.?uid.orValue('') in ['', metadata.?uid.orValue('')]
      optional: true
      causes: false
  # The error of the first poll after an edit can be lost, with no Event either.
  provisional:
    when: metadata.?generation.orValue(1) > 1 && editedAt() != '' && now - timestamp(editedAt()) < variables.nextPoll
    since: editedAt()
    atLeast: variables.nextPoll
  # It scales a workload, which starts without it.
  prerequisite: false
  rules:
    - name: paused
      when: "!isFalse('Ready') && (isTrue('Paused') && !variables.pausedOneWay || variables.whollyPaused)"
      status: Suspended
    - name: some-triggers-failing
      when: condition('Ready').status == 'Unknown' && condition('Ready').reason == 'PartialTriggerError'
      status: Degraded
    - name: fallback
      when: "!isFalse('Ready') && isTrue('Fallback')"
      status: Degraded
    - name: trigger-failing
      when: isTrue('Ready') && size(variables.failing) > 0
      status: Degraded
      reason: TriggerError
      message: The metric ${variables.failing.join(', ')} cannot be read
    - name: poll-failed
      when: "!isFalse('Ready') && size(variables.pollErrors) > 0"
      skipWithoutTime: true
      status: Degraded
      reason: TriggerError
      message: ${variables.pollErrors[0].?message}
    # There is no observedGeneration, but the autoscaler repeats some of the spec.
    - name: edit-not-seen
      when: >-
        isTrue('Ready') && related.autoscaler.exists(hpa, hpa.?spec.maxReplicas.orValue(0) != spec.?maxReplicaCount.orValue(100)
        || hpa.?spec.minReplicas.orValue(1) != [spec.?minReplicaCount.orValue(1), 1].max()
        || hpa.?spec.scaleTargetRef.name != spec.?scaleTargetRef.name)
      status: Progressing
      reason: Stale
      message: KEDA has not brought its autoscaler, ${status.hpaName}, into line with the spec
    # New Pods have no metrics of their CPU or memory for a minute or so.
    - name: awaits-pod-metrics
      description: The autoscaler cannot get the Pods' CPU or memory metrics yet.
      when: >-
        isTrue('Ready') && [condition('HPAActive').reason, variables.scaling.reason].exists(reason, reason.matches('^FailedGet(Container)?ResourceMetric$'))
        && variables.scaling.status != 'True'
      status: Progressing
      stuckAfter: 3m
      reason: NoMetrics
      message: ${firstOf(variables.scaling.?message, condition('HPAActive').message)}
    # Ready stays True while the autoscaler cannot read its metrics. Scaling to zero leaves HPAActive True.
    - name: autoscaler-inactive
      when: "!isFalse('Ready') && isFalse('HPAActive')"
      status: Degraded
    # HPAActive follows only at the next poll, and earlier releases lack it.
    - name: autoscaler-failing
      when: isTrue('Ready') && variables.hasNoMetrics
      status: Degraded
      reason: ${variables.scaling.reason}
      message: ${variables.scaling.message}
    - name: no-metrics-server
      when: isTrue('Ready') && variables.usesMetricsServer && canRead(related.metricsServer) && size(related.metricsServer) == 0
      status: Degraded
      reason: NoMetricsServer
      message: Nothing serves external.metrics.k8s.io, so the target cannot be scaled beyond one replica
    - name: metrics-server-down
      when: isTrue('Ready') && variables.usesMetricsServer && related.metricsServer.exists(api, statusOf(api) != 'Ready')
      status: Progressing
      message: ${worstOf(related.metricsServer)}
    # Ready says at first only that the spec is valid.
    - name: not-polled
      when: isTrue('Ready') && condition('Active').present && condition('Active').status == 'Unknown'
      status: Progressing
      reason: NotPolled
      message: KEDA has yet to report on its triggers, which it polls every ${variables.interval}
    - name: autoscaler-untried
      when: isTrue('Ready') && variables.needsAutoscaler && size(related.autoscaler) > 0 && variables.scaling.reason == '' && variables.scaling.status != 'True'
      status: Progressing
      reason: AutoscalerUntried
      message: Its autoscaler, ${status.hpaName}, has yet to read the metrics
    # Without the autoscaler to look at, it has had its first try within half a minute, and KEDA its second within an interval.
    - name: too-new
      when: >-
        isTrue('Ready') && status.?hpaName.hasValue() && !condition('HPAActive').present && size(related.autoscaler) == 0
        && has(metadata.creationTimestamp) && variables.age < variables.interval + duration(variables.needsAutoscaler ? '30s' : '0s')
      skipWithoutTime: true
      status: Progressing
      reason: NotPolled
      message: KEDA has yet to confirm that its triggers and its autoscaler work
  warnings:
    - name: paused-one-way
      when: variables.pausedOneWay
      message: The annotation autoscaling.keda.sh/${variables.pauses[0]} is set
