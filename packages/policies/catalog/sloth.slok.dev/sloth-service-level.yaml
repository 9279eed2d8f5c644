apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: sloth-service-level
spec:
  description: A PrometheusServiceLevel is ready once Sloth has generated its rules.
  sources:
    - https://github.com/slok/sloth/blob/HEAD/internal/storage/k8s/k8s.go
  match:
    - {group: sloth.slok.dev, kind: PrometheusServiceLevel}
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: generated
      when: status.?promOpRulesGenerated.orValue(false)
      status: Ready
      message: Its rules have been generated
    - name: refused
      when: has(status.promOpRulesGenerated)
      status: Degraded
      message: Sloth could not generate its rules
    - name: generating
      status: Progressing
      message: Its rules have not been generated yet
