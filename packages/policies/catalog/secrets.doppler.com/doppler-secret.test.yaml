apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: synced
    object:
      apiVersion: secrets.doppler.com/v1alpha1
      kind: DopplerSecret
      status:
        conditions:
          - {type: secrets.doppler.com/SecretSyncReady, status: "True"}
          - {type: secrets.doppler.com/DeploymentReloadReady, status: "False"}
    expect: {status: Ready, rule: synced, warnings: [reload-failed]}
  - name: a bad token
    object:
      apiVersion: secrets.doppler.com/v1alpha1
      kind: DopplerSecret
      status: {conditions: [{type: secrets.doppler.com/SecretSyncReady, status: "False", reason: Error}]}
    expect: {status: Degraded, rule: sync-failed}
  - name: new
    object: {apiVersion: secrets.doppler.com/v1alpha1, kind: DopplerSecret, status: {}}
    expect: {status: Progressing, rule: syncing}
