apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: a pre-backup Pod timed out
    object:
      apiVersion: k8up.io/v1
      kind: Backup
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        conditions:
          - {type: PreBackupPodReady, status: "False", reason: Failed}
          - {type: Ready, status: "True", reason: Failed}
    expect: {status: Failed, rule: pre-backup-failed}
  - name: waiting for a pre-backup Pod
    object:
      apiVersion: k8up.io/v1
      kind: Backup
      status: {conditions: [{type: PreBackupPodReady, status: "False", reason: Waiting}]}
    expect: {status: Progressing, rule: running}
  - name: started
    object:
      apiVersion: k8up.io/v1
      kind: Backup
      status:
        conditions: [{type: Ready, status: "True", reason: Ready}, {type: Progressing, status: "True", reason: Started}]
    expect: {status: Progressing, rule: running}
  - name: succeeded
    object:
      apiVersion: k8up.io/v1
      kind: Backup
      status:
        conditions: [{type: Ready, status: "True", reason: Ready}, {type: Completed, status: "True", reason: Succeeded}]
    expect: {status: Ready, rule: succeeded}
  - name: failed
    object:
      apiVersion: k8up.io/v1
      kind: Restore
      status:
        conditions: [{type: Ready, status: "True", reason: Ready}, {type: Completed, status: "True", reason: Failed}]
    expect: {status: Failed, rule: failed}
  - name: its Job cannot be made
    object:
      apiVersion: k8up.io/v1
      kind: Prune
      status: {conditions: [{type: Ready, status: "False", reason: CreationFailed}]}
    expect: {status: Degraded, rule: cannot-start}
