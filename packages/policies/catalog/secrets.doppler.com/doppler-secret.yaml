apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: doppler-secret
spec:
  description: A DopplerSecret is ready once its Secret is being synced.
  sources:
    - https://github.com/DopplerHQ/kubernetes-operator/blob/HEAD/controllers/dopplersecret_controller_conditions.go
  match:
    - {group: secrets.doppler.com, kind: DopplerSecret}
  rules:
    - name: synced
      when: isTrue('secrets.doppler.com/SecretSyncReady')
      status: Ready
    - name: sync-failed
      when: isFalse('secrets.doppler.com/SecretSyncReady')
      status: Degraded
    - name: syncing
      status: Progressing
      message: The Secret has not been synced yet
  warnings:
    - name: reload-failed
      when: isFalse('secrets.doppler.com/DeploymentReloadReady')
      reason: ReloadFailed
      message: Deployments are not restarted when the Secret changes
