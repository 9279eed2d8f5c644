apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: zalando-postgresql
spec:
  description: A Postgres cluster is ready once the operator reports it as Running.
  sources:
    - https://github.com/zalando/postgres-operator/blob/HEAD/pkg/apis/acid.zalan.do/v1/const.go
  match:
    - {group: acid.zalan.do, kind: postgresql}
  word: status.?PostgresClusterStatus
  rules:
    - {name: running, is: Running, status: Ready, message: The cluster is running}
    - {name: invalid, is: Invalid, status: Failed, message: The operator rejected the manifest}
    # The periodic sync retries each of these.
    - name: operation-failed
      is: [CreateFailed, UpdateFailed, SyncFailed]
      status: Degraded
      reason: ${word}
      message: The operator reports ${word}; the object's events give the cause
    - {name: reconciling, status: Progressing, reason: "${word}", message: Waiting for the cluster to run}
