apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: percona-server-backup
spec:
  description: A backup or restore of Percona's MySQL or PostgreSQL is ready once it has succeeded.
  sources:
    - https://github.com/percona/percona-server-mysql-operator/blob/HEAD/pkg/controller/psbackup/controller.go
    - https://github.com/percona/percona-server-mysql-operator/blob/HEAD/pkg/controller/psrestore/controller.go
    - https://github.com/percona/percona-postgresql-operator/blob/HEAD/pkg/apis/pgv2.percona.com/v2/perconapgbackup_types.go
  match:
    - {group: ps.percona.com, kind: PerconaServerMySQLBackup}
    - {group: ps.percona.com, kind: PerconaServerMySQLRestore}
    - {group: pgv2.percona.com, kind: PerconaPGBackup}
    - {group: pgv2.percona.com, kind: PerconaPGRestore}
    - {group: pg.percona.com, kind: PerconaPGBackup}
    - {group: pg.percona.com, kind: PerconaPGRestore}
  word: status.?state
  message: ${firstOf(status.?stateDescription, status.?error, 'The state is ' + firstOf(word, 'not reported yet'))}
  rules:
    - name: succeeded
      is: Succeeded
      status: Ready
      final: true
    # The operator starts a restore again after an error, but not a backup.
    - name: retrying
      is: Error
      when: kind == 'PerconaServerMySQLRestore'
      status: Degraded
    - name: failed
      is: [Failed, Error]
      status: Failed
      final: true
    - name: running
      status: Progressing
