apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: mariadb-resource
spec:
  description: A server, proxy or SQL resource is ready once its Ready condition is true and no update is pending.
  sources:
    - https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/api/v1alpha1/condition_types.go
    - https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/pkg/condition/ready.go
    - https://github.com/mariadb-operator/mariadb-operator/blob/HEAD/internal/controller/mariadb_controller_status.go
  match:
    - {group: k8s.mariadb.com, kind: MariaDB}
    - {group: k8s.mariadb.com, kind: MaxScale}
    - {group: k8s.mariadb.com, kind: Database}
    - {group: k8s.mariadb.com, kind: User}
    - {group: k8s.mariadb.com, kind: Grant}
    - {group: k8s.mariadb.com, kind: Connection}
    - {group: mariadb.mmontes.io, kind: MariaDB}
    - {group: mariadb.mmontes.io, kind: MaxScale}
    - {group: mariadb.mmontes.io, kind: Database}
    - {group: mariadb.mmontes.io, kind: User}
    - {group: mariadb.mmontes.io, kind: Grant}
    - {group: mariadb.mmontes.io, kind: Connection}
    - {group: k8s.mariadb.com, kind: ExternalMariaDB}
  extends: ready-condition
  rules:
    - name: suspended
      when: spec.?suspend.orValue(false)
      status: Suspended
      message: Reconciliation is suspended
    - name: cordoned
      when: isFalse('Ready') && condition('Ready').reason == 'Cordoned'
      status: Suspended
    # A failed health check keeps the reason Healthy.
    - name: failing
      when: >-
        isFalse('Ready') && (condition('Ready').reason in ['Failed', 'ConnectionFailed', 'Healthy']
        || condition('Ready').reason.endsWith('Error'))
      status: Degraded
    # Ready is already true after the init Job, and while Pods still run the old spec.
    - name: unfinished
      when: isTrue('Ready') && condition('Ready').reason in ['Initializing', 'PendingUpdate']
      status: Progressing
    # Ready compares the StatefulSet only with itself, not with the replicas in the spec.
    - name: scaling-down
      when: kind == 'MariaDB' && isTrue('Ready') && spec.?replicas.optMap(wanted, status.?replicas.orValue(0) > wanted).orValue(false)
      status: Progressing
      reason: ScalingDown
      message: ${status.replicas} replicas remain, and ${spec.replicas} are wanted
    - name: scaling-up
      when: kind == 'MariaDB' && isTrue('Ready') && status.?replicas.hasValue() && status.replicas < spec.?replicas.orValue(0)
      status: Progressing
      reason: ScalingUp
      message: ${status.replicas} of ${spec.replicas} replicas are ready
  warnings:
    - name: maintenance
      when: isTrue('Ready') && condition('Ready').reason == 'Maintenance'
    - name: archiving-failing
      when: isFalse('BinlogsArchived') && condition('BinlogsArchived').reason == 'ArchiveBinlogsError'
