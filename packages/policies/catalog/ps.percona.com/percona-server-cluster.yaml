apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: percona-server-cluster
spec:
  description: A Percona cluster of MySQL or PostgreSQL is ready once its state is ready.
  sources:
    - https://github.com/percona/percona-server-mysql-operator/blob/HEAD/api/v1/perconaservermysql_types.go
    - https://github.com/percona/percona-postgresql-operator/blob/HEAD/pkg/apis/pgv2.percona.com/v2/perconapgcluster_types.go
  match:
    - {group: ps.percona.com, kind: PerconaServerMySQL}
    - {group: pgv2.percona.com, kind: PerconaPGCluster}
    - {group: pg.percona.com, kind: PerconaPGCluster}
  word: status.?state
  message: The state is ${firstOf(word, 'not reported yet')}
  rules:
    - name: error
      is: error
      status: Degraded
      message: ${firstOf(condition('error').message, 'The operator reports an error')}
    - name: paused
      is: paused
      when: spec.?pause.orValue(false)
      status: Suspended
    - name: ready
      is: ready
      when: "!spec.?pause.orValue(false)"
      status: Ready
    - name: changing
      status: Progressing
