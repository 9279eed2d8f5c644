apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: crunchy-postgres-cluster
spec:
  description: >-
    A PostgresCluster is ready once every instance set, its proxy and its backup host are up to date and ready.
  sources:
    - https://github.com/CrunchyData/postgres-operator/blob/HEAD/internal/controller/postgrescluster/controller.go
    - https://github.com/CrunchyData/postgres-operator/blob/HEAD/internal/controller/postgrescluster/pgbackrest.go
  match:
    - {group: postgres-operator.crunchydata.com, kind: PostgresCluster}
  # The operator records no generation while the cluster is paused, or after an error.
  staleness: ready
  variables:
    sets: status.?instances.orValue([])
    unsettled: >-
      variables.sets.filter(set, set.?replicas.orValue(0) == 0 || set.?readyReplicas.orValue(0) < set.replicas
      || set.?updatedReplicas.orValue(0) < set.replicas)
    # An instance set with no name is called 00.
    short: >-
      spec.?instances.orValue([]).filter(wanted, !variables.sets.exists(set, set.name == firstOf(wanted.?name, '00')
      && set.?replicas.orValue(0) == wanted.?replicas.orValue(1)))
  rules:
    - name: paused
      when: spec.?paused.orValue(false) || spec.?shutdown.orValue(false)
      status: Suspended
      message: The cluster is paused or shut down
    - name: resize-failed
      when: isTrue('PersistentVolumeResizeError')
      status: Degraded
      message: ${firstOf(condition('PersistentVolumeResizeError').message, 'A volume cannot be resized')}
    - name: restore-failed
      when: >-
        isFalse('PostgresDataInitialized') && condition('PostgresDataInitialized').reason == 'PGBackRestRestoreFailed'
      status: Degraded
      message: The data could not be restored
    - name: restoring
      when: isTrue('PGBackRestoreProgressing')
      status: Progressing
      message: The data is being restored
    - name: starting
      when: size(variables.sets) == 0
      status: Progressing
      message: No instance has been made yet
    - name: rolling-out
      when: size(variables.unsettled) > 0 || size(variables.short) > 0
      status: Progressing
      message: >-
        The instance set ${(variables.unsettled + variables.short)[0].?name.orValue('00')} is not ready and up to date
        yet
    - name: proxy-starting
      when: spec.?proxy.pgBouncer.replicas.orValue(1) > 0 && isFalse('ProxyAvailable')
      status: Progressing
      message: PgBouncer is not available yet
    - name: backup-host-starting
      when: isFalse('PGBackRestRepoHostReady')
      status: Progressing
      message: The backup host is not ready yet
    - name: ready
      status: Ready
      message: Every instance is ready and up to date
  warnings:
    - name: backups-not-ready
      when: isFalse('PGBackRestReplicaRepoReady')
      reason: BackupsNotReady
      message: The backup repository has not been set up
