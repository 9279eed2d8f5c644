apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cluster-api-unready
spec:
  description: >-
    The ways in which any Cluster API object is not ready. It never gives Ready:
    put the kind's own evidence in front, guarded by variables.sound or variables.settled.
  sources:
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/v1beta1/condition_consts.go
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/api/core/v1beta2/condition_consts.go
    - https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/docs/proposals/20240916-improve-status-in-CAPI-resources.md
  variables:
    phase: status.?phase.orValue('')
    # A v1beta1 object may carry the v1beta2 conditions too, under status.v1beta2.
    reported: status.?conditions.orValue([]) + status.?v1beta2.conditions.orValue([])
    current: >-
      variables.reported.filter(c, c.?observedGeneration.optMap(seen, seen >= metadata.?generation.orValue(0)).orValue(true))
        .map(c, {'type': c.?type.orValue(''), 'status': string(c.?status.orValue('')).lowerAscii(), 'severity': c.?severity.orValue(''),
          'reason': c.?reason.orValue(''), 'message': c.?message.orValue('')})
    paused: >-
      spec.?paused.orValue(false) || 'cluster.x-k8s.io/paused' in metadata.?annotations.orValue({}) ||
      variables.current.exists(c, c.type == 'Paused' && c.status == 'true')
    failure: >-
      status.?failureMessage.or(status.?failureReason).or(status.?deprecated.v1beta1.failureMessage)
        .orValue(variables.phase == 'Failed' ? firstOf(condition('Ready').message, 'The phase is Failed') : '')
    # Warning is also the severity of ordinary scaling and rollouts, so it counts only with a reason that says so.
    errorReasons: >-
      ['InternalError', 'ReconcileFailed', 'InvalidConditionReported', 'NodeDeleted',
      'RemediationRequestCreationFailed']
    errors: >-
      variables.current.filter(c, c.status != 'true' && (c.severity == 'Error' || c.reason in variables.errorReasons)
      || c.status != 'true' && c.severity == 'Warning' && c.reason.endsWith('Failed') && c.type == 'Ready'
      || c.status == 'false' && c.type == 'HealthCheckSucceeded'
      || c.status == 'true' && c.reason == 'InPlaceUpdateFailed')
    changes: >-
      variables.current.filter(c,
        (c.status == 'true' && c.type in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating']) ||
        (c.status == 'false' && c.type in ['MachinesSpecUpToDate', 'Resized', 'TopologyReconciled']))
    summary: variables.reported.filter(c, c.?type.orValue('') in ['Ready', 'Available'])
    unmet: "variables.summary.filter(c, !isTrue({'conditions': [c]}, c.type))"
    sound: "!variables.paused && variables.failure == '' && size(variables.errors) == 0"
    settled: variables.sound && size(variables.changes) == 0 && size(variables.unmet) == 0
  rules:
    - name: paused
      when: variables.paused
      status: Suspended
      reason: Paused
      message: Reconciliation is paused
    # Providers clear failures and owners replace failed machines, and v1beta2 has dropped terminal failures altogether.
    - name: failure
      when: variables.failure != ''
      status: Degraded
      reason: ${status.?failureReason.orValue('Failure')}
      message: ${variables.failure}
    - name: error
      when: size(variables.errors) > 0
      status: Degraded
      reason: ${variables.errors.filter(c, c.reason != '').first().optMap(c, c.reason)}
      message: "${variables.errors.map(c, c.type + (c.message != '' ? ': ' + c.message : '')).join('; ')}"
    - name: changing
      when: size(variables.changes) > 0
      status: Progressing
      reason: ${variables.changes[0].reason}
      message: ${firstOf(variables.changes[0].message, 'A change is being rolled out')}
    - name: waiting
      status: Progressing
      reason: ${variables.unmet.first().optFlatMap(c, c.?reason).orValue(variables.phase)}
      message: ${variables.unmet.first().optFlatMap(c, c.?message).orValue('Waiting for the controller to report readiness')}
