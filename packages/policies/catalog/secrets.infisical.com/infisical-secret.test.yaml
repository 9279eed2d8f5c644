apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synced
    object:
      apiVersion: secrets.infisical.com/v1alpha1
      kind: InfisicalSecret
      status:
        conditions:
          - {type: secrets.infisical.com/ReadyToSyncSecrets, status: "True", reason: OK}
          - {type: secrets.infisical.com/AutoRedeployReady, status: "False", reason: Error}
    expect: {status: Ready, rule: synced, warnings: [redeploy-failed]}
  - name: pushed
    object:
      apiVersion: secrets.infisical.com/v1alpha1
      kind: InfisicalPushSecret
      status: {conditions: [{type: secrets.infisical.com/Reconcile, status: "False", reason: OK}]}
    expect: {status: Ready, rule: synced}
  - name: the push failed
    object:
      apiVersion: secrets.infisical.com/v1alpha1
      kind: InfisicalPushSecret
      status: {conditions: [{type: secrets.infisical.com/Reconcile, status: "True", reason: Error, message: no access}]}
    expect: {status: Degraded, rule: error, message: no access}
  - name: new
    object: {apiVersion: secrets.infisical.com/v1alpha1, kind: InfisicalSecret, status: {}}
    expect: {status: Progressing, rule: syncing}
