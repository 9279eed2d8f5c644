apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: logging-operator-agent
spec:
  description: A logging system, or a part of one, is ready once it reports no problem and its workloads are ready.
  sources:
    - https://github.com/kube-logging/logging-operator/blob/HEAD/pkg/resources/model/reconciler.go
    - https://github.com/kube-logging/logging-operator/blob/HEAD/pkg/resources/fluentd/meta.go
    - https://github.com/kube-logging/logging-operator/blob/HEAD/pkg/resources/fluentbit/meta.go
  match:
    - {group: logging.banzaicloud.io, kind: Logging}
    - {group: logging.banzaicloud.io, kind: FluentbitAgent}
    - {group: logging.banzaicloud.io, kind: FluentdConfig}
    - {group: logging.banzaicloud.io, kind: SyslogNGConfig}
    - {group: logging-extensions.banzaicloud.io, kind: EventTailer}
    - {group: logging-extensions.banzaicloud.io, kind: HostTailer}
  extends: owned-workloads
  variables:
    aggregator: firstOf(status.?fluentdConfigName, status.?syslogNGConfigName)
  rules:
    - name: problems
      when: size(status.?problems.orValue([])) > 0
      status: Degraded
      message: ${status.problems.join('; ')}
    - name: delegated
      when: variables.aggregator != '' && size(variables.workloads) == 0
      status: Ready
      message: Its aggregator is run by ${variables.aggregator}
