apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: validated
    object: {apiVersion: external-secrets.io/v1, kind: SecretStore, status: {conditions: [{type: Ready, status: "True", reason: Valid}]}}
    expect: {status: Ready, rule: ready}
  - name: bad credentials
    object: {apiVersion: external-secrets.io/v1, kind: SecretStore, status: {conditions: [{type: Ready, status: "False", reason: InvalidProviderConfig, message: login refused}]}}
    expect: {status: Degraded, rule: not-ready, message: login refused}
  - name: new
    object: {apiVersion: external-secrets.io/v1, kind: SecretStore}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: the provider could not be validated
    object:
      apiVersion: external-secrets.io/v1
      kind: SecretStore
      status: {conditions: [{type: Ready, status: "True", reason: ValidationUnknown}]}
    expect: {status: Ready, warnings: [not-validated]}
