apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: datadog-metric
spec:
  description: A metric is ready while its query is valid and raises no error, whether or not an autoscaler uses it.
  sources:
    - https://github.com/DataDog/datadog-operator/blob/261442306d464c3a5295e9245b80cc2f27e98a99/apis/datadoghq/v1alpha1/datadogmetric_types.go
  match:
    - {group: datadoghq.com, kind: DatadogMetric}
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: error
      when: isTrue('Error')
      status: Degraded
    - name: invalid
      when: isFalse('Valid')
      status: Degraded
    - name: valid
      when: isTrue('Valid')
      status: Ready
    - name: not-queried-yet
      status: Progressing
      message: Waiting for the Cluster Agent to run the query
