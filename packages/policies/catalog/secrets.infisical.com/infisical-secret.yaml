apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: infisical-secret
spec:
  description: An Infisical secret is ready once its latest sync had no error.
  sources:
    - https://github.com/Infisical/kubernetes-operator/blob/HEAD/internal/services/infisicalsecret/conditions.go
    - https://github.com/Infisical/kubernetes-operator/blob/HEAD/internal/services/infisicalpushsecret/conditions.go
    - https://github.com/Infisical/kubernetes-operator/blob/HEAD/internal/services/infisicaldynamicsecret/conditions.go
  match:
    - {group: secrets.infisical.com, kind: InfisicalSecret}
    - {group: secrets.infisical.com, kind: InfisicalDynamicSecret}
    - {group: secrets.infisical.com, kind: InfisicalPushSecret}
  variables:
    # A true condition means success for some types and failure for others, so only the reason tells.
    errors: >-
      status.?conditions.orValue([]).filter(c, c.?reason.orValue('') == 'Error'
      && !c.type.endsWith('/AutoRedeployReady'))
    summary: "'secrets.infisical.com/' + (kind == 'InfisicalSecret' ? 'ReadyToSyncSecrets' : 'Reconcile')"
  rules:
    - name: error
      when: size(variables.errors) > 0
      status: Degraded
      message: ${variables.errors[0].?message}
    - name: synced
      when: condition(variables.summary).reason == 'OK'
      status: Ready
    - name: syncing
      status: Progressing
      message: The secrets have not been synced yet
  warnings:
    - name: redeploy-failed
      when: condition('secrets.infisical.com/AutoRedeployReady').reason == 'Error'
      reason: RedeployFailed
      message: Workloads are not restarted when the secrets change
