apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubernetes-object
spec:
  description: What every kind has. `variables.events` is the object's Warning events that still apply, oldest first.
  variables:
    # A fault is reported for a while before the object stops being ready: three failed probes take half a minute.
    leadTime: duration('1m')
    readyChangedAt: condition('Ready').?lastTransitionTime.orValue('')
    hasAllReplicas: type(spec.?replicas.orValue('')) == int && status.?replicas.orValue(0) >= spec.replicas

    # Kubernetes keeps an Event for an hour, whether or not its fault has gone.
    events: >-
      related.events.map(e, {
        'reason': e.?reason.orValue(''),
        'message': e.?message.orValue(''),
        'count': e.?series.count.or(e.?count).orValue(1),
        'time': firstOf(e.?series.lastObservedTime, e.?lastTimestamp, e.?eventTime, e.?metadata.creationTimestamp),
        'fieldPath': e.involvedObject.?fieldPath.orValue('')})
      .filter(e, e.time == '' || variables.readyChangedAt == ''
        || timestamp(variables.readyChangedAt) - timestamp(e.time) <= variables.leadTime)
      .filter(e, !(e.reason == 'FailedCreate' && variables.hasAllReplicas))
      .sortBy(e, e.time)

  related:
    # Those of a cluster-scoped object are kept in the default namespace. The kubelet gives a Node's name as its uid,
    # and reports on a static Pod, of which the API's is only a mirror. Any other uid is a namesake's.
    events:
      group: ""
      kind: Event
      namespace: ${firstOf(metadata.?namespace, 'default')}
      fieldSelector: involvedObject.name=${metadata.?name},involvedObject.kind=${kind},type=Warning
      where: >-
        item.involvedObject.?uid.orValue('') in ['', metadata.?uid.orValue(''), metadata.?name.orValue(''),
          metadata.?annotations[?'kubernetes.io/config.mirror'].orValue('')]
      causes: false

  explain:
    events: variables.events
