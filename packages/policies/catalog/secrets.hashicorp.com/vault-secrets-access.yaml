apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: vault-secrets-access
spec:
  description: >-
    A connection, login or transformation of the Vault Secrets Operator is ready once the operator finds it valid.
  sources:
    - https://github.com/hashicorp/vault-secrets-operator/blob/HEAD/controllers/vaultauth_controller.go
    - https://github.com/hashicorp/vault-secrets-operator/blob/HEAD/controllers/vaultconnection_controller.go
    - https://github.com/hashicorp/vault-secrets-operator/blob/HEAD/controllers/hcpauth_controller.go
  match:
    - {group: secrets.hashicorp.com, kind: VaultAuth}
    - {group: secrets.hashicorp.com, kind: VaultConnection}
    - {group: secrets.hashicorp.com, kind: HCPAuth}
    - {group: secrets.hashicorp.com, kind: SecretTransformation}
  rules:
    # An HCPAuth is marked valid even when it has an error.
    - name: invalid
      when: status.?error.orValue('') != '' || !status.?valid.orValue(true)
      status: Degraded
      message: ${firstOf(status.?error, 'The operator finds it invalid')}
    - name: valid
      when: status.?valid.orValue(false) && !condition('Ready').stale
      status: Ready
      message: The operator finds it valid
    - name: validating
      status: Progressing
      message: The operator has not checked it yet
