apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: prometheus-configuration
spec:
  description: Monitors, rules and the like are ready once they exist, unless a workload that selects them has rejected them.
  sources:
    - https://github.com/prometheus-operator/prometheus-operator/blob/HEAD/pkg/apis/monitoring/v1/servicemonitor_types.go
  testedWith: [Prometheus Operator 0.87.1]
  match:
    - {group: monitoring.coreos.com, kind: ServiceMonitor}
    - {group: monitoring.coreos.com, kind: PodMonitor}
    - {group: monitoring.coreos.com, kind: Probe}
    - {group: monitoring.coreos.com, kind: PrometheusRule}
    - {group: monitoring.coreos.com, kind: ScrapeConfig}
    - {group: monitoring.coreos.com, kind: AlertmanagerConfig}
  extends: configuration
  variables:
    rejections: >-
      status.?bindings.hasValue() ? [] : related.rejections.filter(event, editedAt() == '' || timestamp(editedAt())
        < timestamp(firstOf(event.?series.lastObservedTime, event.?lastTimestamp, event.?eventTime, event.?metadata.creationTimestamp)))
      .map(event, event.?message.orValue(''))
    # No Event says that a Secret or ConfigMap has come since.
    lasting: variables.rejections.filter(text, !text.contains('unable to get'))
  related:
    rejections:
      group: ""
      kind: Event
      fieldSelector: involvedObject.name=${metadata.?name},involvedObject.kind=${kind},type=Warning
      where: item.?reason.orValue('') == 'InvalidConfiguration' && item.involvedObject.?uid.orValue('') in ['', metadata.?uid.orValue('')]
      optional: true
      causes: false
  warnings:
    - name: was-rejected
      when: size(variables.rejections) > size(variables.lasting)
      message: ${variables.rejections[0]}
  rules:
    - name: rejected-by-event
      when: size(variables.lasting) > 0
      status: Degraded
      reason: InvalidConfiguration
      message: ${variables.lasting[0]}
    # Bindings appear only with the StatusForConfigurationResources feature gate.
    - name: rejected
      when: status.?bindings.orValue([]).exists(binding, isFalse(binding, 'Accepted'))
      status: Degraded
