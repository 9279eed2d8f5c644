apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synced by an older operator
    object:
      apiVersion: secrets.hashicorp.com/v1beta1
      kind: VaultStaticSecret
      metadata: {generation: 2}
      status: {lastGeneration: 2}
    expect: {status: Ready, rule: synced}
  - name: changed since
    object:
      apiVersion: secrets.hashicorp.com/v1beta1
      kind: VaultStaticSecret
      metadata: {generation: 3}
      status: {lastGeneration: 2}
    expect: {status: Progressing, rule: syncing}
  - name: Vault refuses
    object:
      apiVersion: secrets.hashicorp.com/v1beta1
      kind: VaultStaticSecret
      status:
        lastGeneration: 1
        conditions: [{type: SecretSynced, status: "False", message: permission denied}, {type: Ready, status: "False"}]
    expect: {status: Degraded, rule: sync-failed, message: permission denied}
  - name: no certificate was issued
    object:
      apiVersion: secrets.hashicorp.com/v1beta1
      kind: VaultPKISecret
      status: {lastGeneration: 1, error: VaultClientError}
    expect: {status: Degraded, rule: error}
  - name: its users were not restarted
    object:
      apiVersion: secrets.hashicorp.com/v1beta1
      kind: VaultStaticSecret
      status:
        lastGeneration: 1
        conditions:
          - {type: Ready, status: "True"}
          - {type: RolloutRestart, status: "False", message: no such Deployment}
    expect: {status: Ready, rule: synced, warnings: [restart-failed]}
