apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: tidb-monitor
spec:
  description: A TiDB monitor is ready once the StatefulSet that it reports on is ready and up to date.
  sources:
    - https://github.com/pingcap/tidb-operator/blob/v1.6.5/pkg/apis/pingcap/v1alpha1/tidbmonitor_types.go
  match:
    - {group: pingcap.com, kind: TidbMonitor}
    - {group: pingcap.com, kind: TidbNGMonitoring}
  message: ${variables.ready} of ${variables.replicas} Pods are ready
  variables:
    workload: status.?statefulSet.or(status.?ngMonitoring.statefulSet).orValue({})
    replicas: variables.workload.?replicas.orValue(0)
    ready: variables.workload.?readyReplicas.orValue(0)
    updated: variables.workload.?currentRevision.orValue('') == variables.workload.?updateRevision.orValue('')
  rules:
    - name: ready
      when: variables.replicas > 0 && variables.ready >= variables.replicas && variables.updated
      status: Ready
    - name: rolling-out
      status: Progressing
