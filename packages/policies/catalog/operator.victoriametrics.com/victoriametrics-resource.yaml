apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: victoriametrics-resource
spec:
  description: A VictoriaMetrics workload or configuration object is ready once the operator reports it as operational.
  sources:
    - https://github.com/VictoriaMetrics/operator/blob/HEAD/internal/controller/operator/factory/reconcile/status.go
    - https://newreleases.io/project/artifacthub/olm/community-operators/victoriametrics-operator/release/0.50.0
  match:
    - {group: operator.victoriametrics.com, kind: "*"}
  # Before operator 0.50 the field's name depended on the kind.
  word: status.?updateStatus.or(status.?clusterStatus).or(status.?singleStatus).or(status.?status)
  rules:
    - name: paused
      when: spec.?paused.orValue(false) || word == 'paused'
      status: Suspended
      message: Reconciliation is paused
    - name: update-failed
      is: failed
      status: Degraded
      message: ${firstOf(status.?reason, status.?lastSyncError, 'The operator could not apply it')}
    # A configuration object has one such condition for each workload that selects it.
    - name: rejected
      when: status.?conditions.orValue([]).exists(c, c.type.endsWith('/Applied') && isFalse(c.type))
      status: Degraded
    - {name: operational, is: operational, status: Ready, message: The operator has applied it}
    - {name: not-selected, is: ignored, status: Progressing, message: No workload selects it yet}
    - {name: expanding, status: Progressing, message: Waiting for the operator to apply it}
