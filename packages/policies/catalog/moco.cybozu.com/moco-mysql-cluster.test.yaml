apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: healthy
    object:
      apiVersion: moco.cybozu.com/v1beta2
      kind: MySQLCluster
      status:
        conditions:
          - {type: Available, status: "True"}
          - {type: Healthy, status: "True"}
          - {type: StatefulSetReady, status: "True"}
    expect: {status: Ready, rule: healthy}
  - name: available, with a replica behind
    object:
      apiVersion: moco.cybozu.com/v1beta2
      kind: MySQLCluster
      status: {conditions: [{type: Available, status: "True"}, {type: Healthy, status: "False"}]}
    expect: {status: Progressing, rule: syncing}
  - name: changed since
    object:
      apiVersion: moco.cybozu.com/v1beta2
      kind: MySQLCluster
      metadata: {generation: 2}
      status: {reconcileInfo: {generation: 1}, conditions: [{type: Healthy, status: "True"}]}
    expect: {status: Progressing, rule: unreconciled}
  - name: an error
    object:
      apiVersion: moco.cybozu.com/v1beta2
      kind: MySQLCluster
      status:
        conditions:
          - {type: Healthy, status: "True"}
          - {type: ReconcileSuccess, status: "False", reason: ReconcileFailed}
    expect: {status: Degraded, rule: reconcile-failed}
  - name: offline
    object: {apiVersion: moco.cybozu.com/v1beta2, kind: MySQLCluster, spec: {offline: true}}
    expect: {status: Suspended, rule: stopped}
