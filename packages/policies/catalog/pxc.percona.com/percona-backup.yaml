apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: percona-backup
spec:
  description: A backup or restore is ready once it has succeeded.
  sources:
    - https://github.com/percona/percona-xtradb-cluster-operator/blob/HEAD/pkg/apis/pxc/v1/pxc_backup_types.go
    - https://github.com/percona/percona-xtradb-cluster-operator/blob/HEAD/pkg/apis/pxc/v1/pxc_prestore_types.go
    - https://github.com/percona/percona-server-mongodb-operator/blob/HEAD/pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  match:
    - {group: pxc.percona.com, kind: PerconaXtraDBClusterBackup}
    - {group: pxc.percona.com, kind: PerconaXtraDBClusterRestore}
    - {group: psmdb.percona.com, kind: PerconaServerMongoDBBackup}
    - {group: psmdb.percona.com, kind: PerconaServerMongoDBRestore}
  word: status.?state
  rules:
    - {name: succeeded, is: [Succeeded, ready], status: Ready, message: Finished successfully}
    - {name: failed, is: [Failed, error], status: Failed, message: "${firstOf(status.?error, status.?comments)}"}
    - {name: rejected, is: rejected, status: Degraded, message: "${status.?error}"}
    - name: suspended
      is: Suspended
      status: Suspended
      message: The operator holds the backup until the cluster is ready
    - {name: running, status: Progressing, message: "The state is ${status.?state.orValue('not reported yet')}"}
