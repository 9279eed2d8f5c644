apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: vault-secrets-defaults
spec:
  description: A VaultAuthGlobal holds defaults. Each VaultAuth that uses them reports on them.
  sources:
    - https://github.com/hashicorp/vault-secrets-operator/blob/HEAD/controllers/vaultauthglobal_controller.go
  match:
    - {group: secrets.hashicorp.com, kind: VaultAuthGlobal}
  extends: configuration
