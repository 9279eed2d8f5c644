apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: moco-mysql-cluster
spec:
  description: A MOCO cluster is ready once its current spec is reconciled and all its instances are in sync.
  sources:
    - https://github.com/cybozu-go/moco/blob/HEAD/clustering/process.go
    - https://github.com/cybozu-go/moco/blob/HEAD/controllers/mysqlcluster_controller.go
  match:
    - {group: moco.cybozu.com, kind: MySQLCluster}
  rules:
    - name: stopped
      when: spec.?offline.orValue(false) || isFalse('ReconciliationActive') || isFalse('ClusteringActive')
      status: Suspended
      message: The cluster is offline, or the operator has been told to leave it alone
    - name: reconcile-failed
      when: isFalse('ReconcileSuccess')
      status: Degraded
    - name: unreconciled
      when: status.?reconcileInfo.generation.orValue(0) < metadata.?generation.orValue(0)
      status: Progressing
      reason: Stale
      message: The operator has not reconciled this spec yet
    - name: healthy
      when: "!isFalse('StatefulSetReady') && isTrue('Healthy')"
      status: Ready
    - name: syncing
      status: Progressing
      message: Its instances are not all ready and in sync yet
