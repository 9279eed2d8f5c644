apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: datadog-monitor
spec:
  description: A monitor is ready once it is active in Datadog, whether or not it is alerting.
  sources:
    - https://github.com/DataDog/datadog-operator/blob/HEAD/api/datadoghq/v1alpha1/datadogmonitor_types.go
  match:
    - {group: datadoghq.com, kind: DatadogMonitor}
  # It watches a workload, which starts without it.
  prerequisite: false
  rules:
    - name: error
      when: isTrue('Error')
      status: Degraded
    - name: active
      when: isTrue('Active')
      status: Ready
    - name: not-active-yet
      status: Progressing
      message: Waiting for the operator to create the monitor in Datadog
