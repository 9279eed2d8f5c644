apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: healthy
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      spec: {instances: 2}
      status: {phase: Cluster in healthy state, readyInstances: 2, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: healthy}
  - name: the phase lags behind a scale-up
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      spec: {instances: 5}
      status: {phase: Cluster in healthy state, readyInstances: 2}
    expect: {status: Progressing, rule: reconciling, message: 2 of 5}
  - name: switchover
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status: {phase: Switchover in progress, phaseReason: Moving to db-2, readyInstances: 1}
    expect: {status: Progressing, rule: reconciling, message: Moving to db-2}
  - name: reconciliation off
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata: {annotations: {cnpg.io/reconciliationLoop: disabled}}
    expect: {status: Suspended, rule: reconciliation-disabled}
  - name: hibernation
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {annotations: {cnpg.io/hibernation: "on"}}}
    expect: {status: Suspended, rule: hibernating}
  - name: fenced
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata: {annotations: {cnpg.io/fencedInstances: '["db-1"]'}}
    expect: {status: Suspended, rule: fenced, message: db-1}
  - name: supervised update
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, status: {phase: Waiting for user action}}
    expect: {status: Suspended, rule: awaiting-switchover}
  - name: failover
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, status: {phase: Failing over, phaseReason: Lost db-1}}
    expect: {status: Degraded, rule: failing, message: "Failing over: Lost db-1"}
  - name: missing plugin
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status: {phase: Cluster cannot proceed to reconciliation due to an unknown plugin being required}
    expect: {status: Degraded, rule: failing}
  - name: WAL is not archived
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status:
        phase: Cluster in healthy state
        readyInstances: 1
        conditions: [{type: ContinuousArchiving, status: "False", message: No such bucket}]
    expect: {status: Degraded, rule: archiving-failing, message: No such bucket}
  - name: a full disk
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, status: {phase: Not enough disk space}}
    expect: {status: Degraded, rule: failing, message: disk space}
  - name: a managed role cannot be applied
    object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, status: {phase: Cluster in healthy state, readyInstances: 1, managedRolesStatus: {cannotReconcile: {reader: [no such parent role]}}}}
    expect: {status: Degraded, rule: roles-failing, message: "Role reader: no such parent role"}
  - name: a new image that the operator has not taken up
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      spec: {imageName: "postgres:17.2"}
      status: {phase: Cluster in healthy state, readyInstances: 1, image: "postgres:17.1"}
    expect: {status: Progressing, rule: image-not-seen}
  - name: settled on its image and its primary
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      spec: {imageName: "postgres:17.2"}
      status: {phase: Cluster in healthy state, readyInstances: 1, image: "postgres:17.2", currentPrimary: db-1, targetPrimary: db-1}
    expect: {status: Ready, rule: healthy}
  - name: another primary is chosen before the phase changes
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status: {phase: Cluster in healthy state, readyInstances: 1, currentPrimary: db-1, targetPrimary: db-2}
    expect: {status: Progressing, rule: changing-primary}
  - name: a tablespace cannot be created
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status: {phase: Cluster in healthy state, readyInstances: 1, tablespacesStatus: [{name: cold, state: pending, error: no such owner}]}
    expect: {status: Degraded, rule: tablespaces-failing, message: "Tablespace cold: no such owner"}
  - name: an invalid definition
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        phase: Invalid cluster definition
        phaseReason: bad field
        conditions: [{type: Ready, status: "False", reason: ClusterIsNotReady}]
    expect: {status: Degraded, rule: failing, message: bad field}
  - name: its instances belong to different systems
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status:
        phase: Cluster in healthy state
        readyInstances: 1
        conditions: [{type: Ready, status: "True"}, {type: ConsistentSystemID, status: "False", reason: Mismatch}]
    expect: {status: Degraded, rule: instances-diverged}
  - name: its last backup failed
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status:
        phase: Cluster in healthy state
        readyInstances: 1
        conditions:
          - {type: Ready, status: "True"}
          - {type: LastBackupSucceeded, status: "False", reason: LastBackupFailed}
    expect: {status: Ready, warnings: [last-backup-failed]}
  - name: a backup is running
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status:
        phase: Cluster in healthy state
        readyInstances: 1
        conditions: [{type: Ready, status: "True"}, {type: LastBackupSucceeded, status: "False", reason: BackupStarted}]
    expect: {status: Ready, warnings: []}
  - name: its standbys share the primary's zone
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      status:
        phase: Cluster in healthy state
        readyInstances: 1
        conditions: [{type: Ready, status: "True"}, {type: SyncReplicationTopologySatisfied, status: "False"}]
    expect: {status: Ready, warnings: [standbys-not-spread]}
