apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: healthy
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        observedGeneration: 1
        instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]
        conditions: [{type: PGBackRestRepoHostReady, status: "True"}, {type: ProxyAvailable, status: "True"}]
    expect: {status: Ready, rule: ready}
  - name: no backups yet
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      spec: {instances: [{}]}
      status:
        instances: [{name: '00', replicas: 1, readyReplicas: 1, updatedReplicas: 1}]
        conditions: [{type: PGBackRestReplicaRepoReady, status: "False"}]
    expect: {status: Ready, rule: ready, warnings: [backups-not-ready]}
  - name: shut down
    object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, spec: {shutdown: true}}
    expect: {status: Suspended, rule: paused}
  - name: paused
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      metadata: {generation: 2}
      spec: {paused: true}
      status: {observedGeneration: 1}
    expect: {status: Suspended, rule: paused}
  - name: a volume cannot grow
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      status: {conditions: [{type: PersistentVolumeResizeError, status: "True"}]}
    expect: {status: Degraded, rule: resize-failed}
  - name: the restore failed
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      status: {conditions: [{type: PostgresDataInitialized, status: "False", reason: PGBackRestRestoreFailed}]}
    expect: {status: Degraded, rule: restore-failed}
  - name: restoring
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      status: {conditions: [{type: PGBackRestoreProgressing, status: "True"}]}
    expect: {status: Progressing, rule: restoring}
  - name: new
    object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, status: {}}
    expect: {status: Progressing, rule: starting}
  - name: one instance is old
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      status: {instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 1}]}
    expect: {status: Progressing, rule: rolling-out}
  - name: one instance is missing
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      spec: {instances: [{name: a, replicas: 2}]}
      status: {instances: [{name: a, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}
    expect: {status: Progressing, rule: rolling-out}
  - name: the proxy is down
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      status:
        instances: [{name: a, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]
        conditions: [{type: ProxyAvailable, status: "False"}]
    expect: {status: Progressing, rule: proxy-starting}
  - name: the backup host is down
    object:
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      status:
        instances: [{name: a, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]
        conditions: [{type: PGBackRestRepoHostReady, status: "False"}]
    expect: {status: Progressing, rule: backup-host-starting}
