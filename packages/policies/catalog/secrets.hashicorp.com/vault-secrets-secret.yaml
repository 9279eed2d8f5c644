apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: vault-secrets-secret
spec:
  description: A secret of the Vault Secrets Operator is ready once its current spec has been synced.
  sources:
    - https://github.com/hashicorp/vault-secrets-operator/blob/HEAD/controllers/vaultstaticsecret_controller.go
    - https://github.com/hashicorp/vault-secrets-operator/blob/HEAD/controllers/vaultpkisecret_controller.go
  match:
    - {group: secrets.hashicorp.com, kind: VaultStaticSecret}
    - {group: secrets.hashicorp.com, kind: VaultDynamicSecret}
    - {group: secrets.hashicorp.com, kind: VaultPKISecret}
    - {group: secrets.hashicorp.com, kind: HCPVaultSecretsApp}
  rules:
    - name: sync-failed
      when: isFalse('SecretSynced') || isFalse('Healthy') || isFalse('Ready')
      status: Degraded
    - name: error
      when: status.?error.orValue('') != ''
      status: Degraded
      message: ${status.error}
    # Older operators have no conditions, and record the generation only after a sync.
    - name: synced
      when: status.?lastGeneration.orValue(0) >= metadata.?generation.orValue(1)
      status: Ready
      message: The Secret is synced
    - name: syncing
      status: Progressing
      message: The Secret has not been synced from this spec yet
  warnings:
    - name: restart-failed
      when: isFalse('RolloutRestart')
      reason: RolloutRestartFailed
      message: ${condition('RolloutRestart').message}
