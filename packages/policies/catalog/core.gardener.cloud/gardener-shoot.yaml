apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gardener-shoot
spec:
  description: A shoot cluster is ready once its last operation has succeeded and all its health checks pass.
  sources:
    - https://github.com/gardener/gardener/blob/HEAD/docs/usage/shoot/shoot_status.md
  match:
    - {group: core.gardener.cloud, kind: Shoot}
  variables:
    state: status.?lastOperation.state.orValue('')
    # Gardener's own summary of the conditions, the last operation and the last errors.
    summary: metadata.?labels[?'shoot.gardener.cloud/status'].orValue('')
    checks: status.?conditions.orValue([])
    unmet: variables.checks.filter(check, !isTrue(check.type))
    detail: variables.unmet.map(check, check.type + ' - ' + firstOf(check.?message, check.?reason, 'no detail')).join('; ')
  rules:
    - name: operation-failed
      when: variables.state == 'Failed'
      status: Failed
      message: ${status.lastOperation.?description}
    - name: operation-retried
      when: variables.state == 'Error' || size(status.?lastErrors.orValue([])) > 0
      status: Degraded
      message: ${status.?lastErrors.orValue([]).first().optMap(error, error.description).or(status.?lastOperation.description)}
    - name: operation-running
      when: variables.state != 'Succeeded'
      status: Progressing
      message: ${status.?lastOperation.description.orValue('Waiting for the first operation')}
    - name: hibernated
      when: status.?hibernated.orValue(false) && spec.?hibernation.enabled.orValue(false)
      status: Suspended
      message: The cluster is hibernated
    - name: unhealthy
      when: variables.summary == 'unhealthy' || (variables.summary != 'progressing' && variables.unmet.exists(check, isFalse(check.type)))
      status: Degraded
      message: ${firstOf(variables.detail, 'Gardener labels the cluster unhealthy')}
    - name: healthy
      when: variables.summary in ['', 'healthy'] && size(variables.checks) > 0 && size(variables.unmet) == 0 && !status.?hibernated.orValue(false)
      status: Ready
    - name: checks-pending
      status: Progressing
      message: ${firstOf(variables.detail, 'Waiting for the health checks')}
