apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: ps.percona.com/v1
      kind: PerconaServerMySQLBackup
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status: {state: Running}
    expect: {status: Progressing, rule: running}
  - name: succeeded
    object: {apiVersion: pgv2.percona.com/v2, kind: PerconaPGBackup, status: {state: Succeeded}}
    expect: {status: Ready, rule: succeeded}
  - name: a backup that could not start
    object:
      apiVersion: ps.percona.com/v1
      kind: PerconaServerMySQLBackup
      status: {state: Error, stateDescription: cluster is not ready}
    expect: {status: Failed, rule: failed, message: not ready}
  - name: a restore that could not start
    object: {apiVersion: ps.percona.com/v1, kind: PerconaServerMySQLRestore, status: {state: Error}}
    expect: {status: Degraded, rule: retrying}
