apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: logging-operator-flow
spec:
  description: A flow or output is ready once the operator has checked it and found no problem.
  sources:
    - https://github.com/kube-logging/logging-operator/blob/HEAD/pkg/resources/model/reconciler.go
  match:
    - {group: logging.banzaicloud.io, kind: Flow}
    - {group: logging.banzaicloud.io, kind: ClusterFlow}
    - {group: logging.banzaicloud.io, kind: Output}
    - {group: logging.banzaicloud.io, kind: ClusterOutput}
    - {group: logging.banzaicloud.io, kind: SyslogNGFlow}
    - {group: logging.banzaicloud.io, kind: SyslogNGClusterFlow}
    - {group: logging.banzaicloud.io, kind: SyslogNGOutput}
    - {group: logging.banzaicloud.io, kind: SyslogNGClusterOutput}
  variables:
    problems: status.?problems.orValue([]).filter(problem, !problem.contains('deprecated'))
  rules:
    - name: problems
      when: size(variables.problems) > 0
      status: Degraded
      message: ${variables.problems.join('; ')}
    - name: active
      when: status.?active.orValue(false)
      status: Ready
      message: The ${kind} is in use
    - name: unused
      when: has(status.active) && kind.endsWith('Output')
      status: Ready
      message: The ${kind} is valid
    - name: inactive
      status: Progressing
      message: The ${kind} is not in use yet
  warnings:
    - name: unused
      when: kind.endsWith('Output') && !status.?active.orValue(true)
      reason: Unused
      message: No flow sends logs to it
