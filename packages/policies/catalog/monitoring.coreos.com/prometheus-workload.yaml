apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: prometheus-workload
spec:
  description: A workload of Prometheus Operator is ready once it is reconciled and all its Pods are updated and available.
  sources:
    - https://github.com/prometheus-operator/prometheus-operator/blob/HEAD/pkg/operator/statefulset_reporter.go
    - https://github.com/prometheus-operator/prometheus-operator/blob/HEAD/pkg/operator/status.go
  testedWith: [Prometheus Operator 0.87.1]
  match:
    - {group: monitoring.coreos.com, kind: Prometheus}
    - {group: monitoring.coreos.com, kind: PrometheusAgent}
    - {group: monitoring.coreos.com, kind: Alertmanager}
    - {group: monitoring.coreos.com, kind: ThanosRuler}
  variables:
    pods: status.?replicas.orValue(0)
    updated: status.?updatedReplicas.orValue(variables.pods)
    # An agent may run as a DaemonSet, which has no number.
    wanted: "spec.?mode.orValue('') == 'DaemonSet' ? variables.pods : spec.?replicas.orValue(1) * (spec.?shards.orValue(1) > 1 ? spec.shards : 1)"
    # Available is also False while the first Pod starts.
    starting: has(condition('Available').lastTransitionTime) && since('Available') < duration('2m')
  related:
    sets: {group: apps, kind: StatefulSet, selector: "", ownedBy: self, optional: true, passOn: true}
  rules:
    - name: paused
      when: spec.?paused.orValue(false)
      status: Suspended
      message: Reconciliation is paused
    - name: reconcile-failed
      when: isFalse('Reconciled')
      status: Degraded
    # The operator's own words are the same for a Pod that starts and for one that never will.
    - name: pods-failing
      when: countOf(related.sets, 'Degraded') + countOf(related.sets, 'Failed') > 0
      status: Degraded
      message: ${worstOf(related.sets)}
    - name: rolling-out
      when: related.sets.exists(set, statusOf(set) != 'Ready')
      status: Progressing
      message: ${worstOf(related.sets)}
    - name: unavailable
      when: isFalse('Available') && !variables.starting
      status: Degraded
    - name: updating
      when: variables.updated < variables.pods
      status: Progressing
      message: ${variables.updated} of ${variables.pods} Pods are updated
    # Available asks only for at least as many as are wanted.
    - name: scaling-down
      when: variables.pods > variables.wanted
      status: Progressing
      reason: ScalingDown
      message: ${variables.pods} Pods remain, and ${variables.wanted} are wanted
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
