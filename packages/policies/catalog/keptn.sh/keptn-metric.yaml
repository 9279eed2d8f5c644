apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: keptn-metric
spec:
  description: A KeptnMetric is ready once its latest query has returned a value.
  sources:
    - https://github.com/keptn/lifecycle-toolkit/blob/HEAD/metrics-operator/api/v1/keptnmetric_types.go
  match:
    - {group: metrics.keptn.sh, kind: KeptnMetric}
  variables:
    # With spec.range.storedResults, results are appended to a list instead.
    latest: status.?intervalResults.orValue([]).last().orValue(status)
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: query-error
      when: variables.latest.?errMsg.orValue('') != ''
      status: Degraded
      message: ${variables.latest.errMsg}
    - name: measured
      when: variables.latest.?value.orValue('') != ''
      status: Ready
      message: The value is ${variables.latest.value}
    - name: no-value
      status: Progressing
      message: Waiting for the first value
