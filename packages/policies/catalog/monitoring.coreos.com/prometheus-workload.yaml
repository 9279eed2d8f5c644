apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: prometheus-workload
spec:
  description: A workload of Prometheus Operator is ready once it is reconciled and all its Pods are updated and available.
  sources:
    - https://github.com/prometheus-operator/prometheus-operator/blob/HEAD/pkg/operator/statefulset_reporter.go
    - https://github.com/prometheus-operator/prometheus-operator/blob/HEAD/pkg/operator/status.go
  match:
    - {group: monitoring.coreos.com, kind: Prometheus}
    - {group: monitoring.coreos.com, kind: PrometheusAgent}
    - {group: monitoring.coreos.com, kind: Alertmanager}
    - {group: monitoring.coreos.com, kind: ThanosRuler}
  variables:
    pods: status.?replicas.orValue(0)
    updated: status.?updatedReplicas.orValue(variables.pods)
    # Available is also False while the first Pod starts.
    starting: has(condition('Available').lastTransitionTime) && since('Available') < duration('2m')
  rules:
    - name: paused
      when: spec.?paused.orValue(false)
      status: Suspended
      message: Reconciliation is paused
    - name: reconcile-failed
      when: isFalse('Reconciled')
      status: Degraded
    - name: unavailable
      when: isFalse('Available') && !variables.starting
      status: Degraded
    - name: updating
      when: variables.updated < variables.pods
      status: Progressing
      message: ${variables.updated} of ${variables.pods} Pods are updated
    - name: available
      when: (!condition('Reconciled').present || isTrue('Reconciled')) && isTrue('Available')
      status: Ready
      message: All Pods are available
    # Includes Available=Degraded, which the operator reports during every rolling update.
    - name: waiting-for-pods
      status: Progressing
      reason: ${condition('Available').reason}
      message: ${firstOf(condition('Available').message, 'Waiting for all Pods to be available')}
  warnings:
    # NoSelectedResources, DeprecatedFieldsInUse or ConfigurationUnmanaged.
    - name: operator-warning
      when: isTrue('Reconciled') && condition('Reconciled').reason != ''
      reason: ${condition('Reconciled').reason}
