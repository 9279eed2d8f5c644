apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: knative-eventing
spec:
  description: A Knative Eventing resource is ready once its Ready condition, which sums up the others, is true.
  sources:
    - https://github.com/knative/eventing/blob/HEAD/pkg/apis/eventing/v1/trigger_lifecycle.go
    - https://github.com/knative/eventing/blob/HEAD/pkg/apis/eventing/v1beta2/eventtype_lifecycle.go
  testedWith: [Knative Eventing 1.22.2]
  match:
    - {group: eventing.knative.dev, kind: Trigger}
    - {group: eventing.knative.dev, kind: Broker}
    - {group: eventing.knative.dev, kind: EventPolicy}
    - {group: eventing.knative.dev, kind: EventTransform}
    - {group: eventing.knative.dev, kind: EventType}
    - {group: eventing.knative.dev, kind: KafkaSink}
    - {group: flows.knative.dev, kind: "*"}
    - {group: messaging.knative.dev, kind: "*"}
    - {group: sinks.knative.dev, kind: "*"}
    - {group: sources.knative.dev, kind: "*"}
  extends: ready-or-degraded
  variables:
    followsAdapter: apiVersion.startsWith('sources.') && (!isFalse('Ready') || condition('Ready').reason == 'MinimumReplicasUnavailable')
  related:
    adapters: {group: apps, kind: Deployment, selector: "", ownedBy: self, optional: true, passOn: true}
  # These wait for their subscriber.
  prerequisite: "!(kind in ['Trigger', 'Subscription'])"
  rules:
    # The condition's message is empty.
    - name: no-sink
      when: isFalse('SinkProvided')
      status: Degraded
      message: "Its sink${spec.?sink.ref.optMap(ref, ', ' + ref.kind + ' ' + ref.name + ',').orValue('')} cannot be resolved: ${condition('SinkProvided').message}"
    # A source copies only its Deployment's Available condition, which stays true while a new Pod fails to start.
    - name: adapter-failing
      when: variables.followsAdapter && countOf(related.adapters, 'Degraded') + countOf(related.adapters, 'Failed') > 0
      status: Degraded
      message: ${worstOf(related.adapters)}
    - name: adapter-rolling-out
      when: variables.followsAdapter && countOf(related.adapters, 'Progressing') > 0
      status: Progressing
      message: ${worstOf(related.adapters)}
    # That condition is false while the first Pod starts.
    - name: adapter-starting
      when: >-
        isFalse('Ready') && condition('Ready').reason == 'MinimumReplicasUnavailable'
        && since('Ready') < duration('2m')
      skipWithoutTime: true
      status: Progressing
