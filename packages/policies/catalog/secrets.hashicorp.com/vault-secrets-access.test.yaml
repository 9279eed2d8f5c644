apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: valid
    object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuth, status: {valid: true, error: ''}}
    expect: {status: Ready, rule: valid}
  - name: Vault cannot be reached
    object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultConnection, status: {valid: false}}
    expect: {status: Degraded, rule: invalid}
  - name: valid with an error
    object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: HCPAuth, status: {valid: true, error: no project}}
    expect: {status: Degraded, rule: invalid, message: no project}
  - name: checked before a change
    object:
      apiVersion: secrets.hashicorp.com/v1beta1
      kind: VaultAuth
      metadata: {generation: 2}
      status: {valid: true, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
    expect: {status: Progressing, rule: validating}
