apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: clickhouse-installation
spec:
  description: A ClickHouse or Keeper installation is ready once its reconciliation has completed.
  sources:
    - https://github.com/Altinity/clickhouse-operator/blob/HEAD/pkg/apis/clickhouse.altinity.com/v1/type_status.go
    - https://github.com/Altinity/clickhouse-operator/blob/HEAD/pkg/apis/clickhouse-keeper.altinity.com/v1/type_status.go
  match:
    - {group: clickhouse.altinity.com, kind: ClickHouseInstallation}
    - {group: clickhouse-keeper.altinity.com, kind: ClickHouseKeeperInstallation}
  word: status.?status
  rules:
    # The operator's switches are strings with many spellings of true.
    - name: stopped
      when: >-
        [spec.?stop.orValue(''), spec.?suspend.orValue('')].exists(flag,
        string(flag).lowerAscii() in ['1', 'true', 'yes', 'on', 'enable', 'enabled'])
      status: Suspended
      message: The installation is stopped or suspended
    - name: aborted
      is: [Aborted, Failed]
      status: Degraded
      reason: ${word}
      message: ${status.?error.orValue('Reconciliation did not complete')}
    - {name: terminating, is: Terminating, status: Terminating}
    # There is no observedGeneration, but a task ID in the spec comes back in the status.
    - name: task-pending
      when: spec.?taskID.orValue('') != '' && status.?taskID.orValue(spec.taskID) != spec.taskID
      status: Progressing
      message: Waiting for the operator to start task ${spec.taskID}
    - {name: completed, is: Completed, status: Ready, message: Reconciliation is complete}
    - name: reconciling
      status: Progressing
      message: ${status.?action.orValue('Waiting for reconciliation to complete')}
