apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: logging-operator-route
spec:
  description: A LoggingRoute is ready once it has found its tenants without a problem.
  sources:
    - https://github.com/kube-logging/logging-operator/blob/HEAD/controllers/logging/loggingroute_controller.go
  match:
    - {group: logging.banzaicloud.io, kind: LoggingRoute}
  rules:
    - name: problems
      when: size(status.?problems.orValue([])) > 0
      status: Degraded
      message: ${status.problems.join('; ')}
    - name: routing
      when: size(status.?tenants.orValue([])) > 0
      status: Ready
      message: It routes to ${size(status.tenants)} tenants
    - name: no-tenants
      status: Progressing
      message: It has found no tenant yet
