apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: percona-cluster
spec:
  description: A Percona cluster is ready once its state is ready.
  sources:
    - https://github.com/percona/percona-xtradb-cluster-operator/blob/HEAD/pkg/controller/pxc/status.go
    - https://github.com/percona/percona-server-mongodb-operator/blob/HEAD/pkg/controller/perconaservermongodb/status.go
  match:
    - {group: pxc.percona.com, kind: PerconaXtraDBCluster}
    - {group: psmdb.percona.com, kind: PerconaServerMongoDB}
  # The operator records observedGeneration only on success.
  staleness: ready
  # Older operators capitalise some states.
  word: status.?state.orValue('').lowerAscii()
  variables:
    # XtraDB Cluster keeps a list of messages here, and MongoDB a single one.
    detail: "cel.bind(text, status.?message.orValue(''), type(text) == list ? text.join('; ') : text)"
  rules:
    - {name: error, is: error, status: Degraded, message: "${variables.detail}"}
    - {name: paused, is: paused, status: Suspended, message: The cluster is paused}
    - name: stopping
      when: spec.?pause.orValue(false)
      status: Progressing
      message: The cluster is shutting down
    - name: stopping-unasked
      is: stopping
      status: Degraded
      message: The cluster is shutting down, although its spec does not ask for a pause
    - {name: ready, is: ready, status: Ready, message: The cluster is ready}
    - name: initializing
      status: Progressing
      message: ${status.?ready.orValue(0)} of ${status.?size.orValue(0)} Pods are ready. ${variables.detail}
