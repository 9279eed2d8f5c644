apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: threescale-api-manager
spec:
  description: An APIManager is ready once its deployments are available and its default routes are admitted.
  sources:
    - https://github.com/3scale/3scale-operator/blob/HEAD/controllers/apps/apimanager_status_reconciler.go
  match:
    - {group: apps.3scale.net, kind: APIManager}
  variables:
    starting: status.?deployments.starting.orValue([])
  rules:
    - name: secrets-missing
      when: isFalse('Available') && condition('Available').reason == 'MissingWatchedSecrets'
      status: Degraded
    - name: preflights-failed
      when: isFalse('Preflights')
      status: Degraded
    - name: deployments-starting
      when: size(variables.starting) > 0
      status: Progressing
      message: Waiting for the deployments ${variables.starting.join(', ')}
    - name: available
      when: isTrue('Available')
      status: Ready
    - name: not-available-yet
      status: Progressing
      reason: ${condition('Available').reason}
      message: ${firstOf(condition('Available').message, 'Waiting for the deployments and default routes')}
