apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: knative-eventing
spec:
  description: A Knative Eventing resource is ready once its Ready condition, which sums up the others, is true.
  sources:
    - https://github.com/knative/eventing/blob/HEAD/pkg/apis/eventing/v1/trigger_lifecycle.go
    - https://github.com/knative/eventing/blob/HEAD/pkg/apis/eventing/v1beta2/eventtype_lifecycle.go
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
  # These wait for their subscriber.
  prerequisite: "!(kind in ['Trigger', 'Subscription'])"
  rules:
    # A source copies its Deployment's Available condition, which is false while the first Pod starts.
    - name: adapter-starting
      when: >-
        isFalse('Ready') && condition('Ready').reason == 'MinimumReplicasUnavailable'
        && since('Ready') < duration('2m')
      skipWithoutTime: true
      status: Progressing
