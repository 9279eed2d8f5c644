apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: cnpg-cluster
spec:
  description: A Postgres cluster is ready once it is in its healthy phase with all its instances, and WAL archiving is not failing.
  sources:
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/api/v1/cluster_types.go
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/internal/controller/cluster_image.go
    - https://github.com/cloudnative-pg/cloudnative-pg/blob/HEAD/internal/controller/cluster_status.go
  match:
    - {group: postgresql.cnpg.io, kind: Cluster}
  variables:
    annotations: metadata.?annotations.orValue({})
    # The API defines its phases as whole sentences.
    phase: status.?phase.orValue('')
    healthy: variables.phase == 'Cluster in healthy state'
    ready: status.?readyInstances.orValue(0)
    wanted: spec.?instances.orValue(1)
    detail: "[variables.phase, status.?phaseReason.orValue('')].filter(text, text != '').join(': ')"
    roleErrors: status.?managedRolesStatus.cannotReconcile.orValue({})
    stuckRoles: variables.roleErrors.filter(role, variables.roleErrors[?role].hasValue())
    stuckTablespaces: status.?tablespacesStatus.orValue([]).filter(space, space.?error.orValue('') != '')
  rules:
    - name: reconciliation-disabled
      when: variables.annotations[?'cnpg.io/reconciliationLoop'].orValue('') == 'disabled'
      status: Suspended
      message: The annotation cnpg.io/reconciliationLoop is set to disabled
    - name: hibernating
      when: variables.annotations[?'cnpg.io/hibernation'].orValue('') == 'on'
      status: Suspended
      message: The annotation cnpg.io/hibernation is on
    - name: fenced
      when: "!(variables.annotations[?'cnpg.io/fencedInstances'].orValue('') in ['', '[]'])"
      status: Suspended
      message: Instances ${variables.annotations['cnpg.io/fencedInstances']} are fenced
    - name: awaiting-switchover
      when: variables.phase == 'Waiting for user action'
      status: Suspended
      message: ${variables.detail}
    - name: failing
      when: >-
        variables.phase in [
        'Failing over',
        'Invalid cluster definition',
        'Not enough disk space',
        'Unable to create required cluster objects',
        'Cluster has incomplete or invalid image catalog',
        'Cluster is unrecoverable and needs manual intervention',
        'Cluster cannot execute instance online upgrade due to missing architecture binary']
        || variables.phase.startsWith('Cluster cannot proceed to reconciliation')
      status: Degraded
      message: ${variables.detail}
    - name: archiving-failing
      when: variables.healthy && isFalse('ContinuousArchiving')
      status: Degraded
    - name: instances-diverged
      when: isFalse('ConsistentSystemID') && condition('ConsistentSystemID').reason == 'Mismatch'
      status: Degraded
    - name: roles-failing
      when: variables.healthy && size(variables.stuckRoles) > 0
      status: Degraded
      message: "${variables.stuckRoles.map(role, 'Role ' + role + ': ' + variables.roleErrors[role].join(', ')).join('; ')}"
    - name: tablespaces-failing
      when: variables.healthy && size(variables.stuckTablespaces) > 0
      status: Degraded
      message: "${variables.stuckTablespaces.map(space, 'Tablespace ' + space.name + ': ' + space.error).join('; ')}"
    # A cluster reports no generation, but it does repeat the image that it has taken up.
    - name: image-not-seen
      when: variables.healthy && spec.?imageName.hasValue() && status.?image.hasValue() && spec.imageName != status.image
      status: Progressing
      reason: Stale
      message: The operator has not taken up the image ${spec.imageName}
    - name: changing-primary
      when: variables.healthy && status.?currentPrimary.orValue('') != status.?targetPrimary.orValue('')
      status: Progressing
      message: The primary is moving to another instance
    - name: healthy
      when: variables.healthy && variables.ready == variables.wanted && !isFalse('Ready')
      status: Ready
      message: ${variables.ready} of ${variables.wanted} instances are ready
    - name: reconciling
      status: Progressing
      message: ${variables.ready} of ${variables.wanted} instances are ready. ${variables.detail}
  warnings:
    # The condition is also false while a backup runs.
    - name: last-backup-failed
      when: isFalse('LastBackupSucceeded') && condition('LastBackupSucceeded').reason == 'LastBackupFailed'
    - name: standbys-not-spread
      when: variables.healthy && isFalse('SyncReplicationTopologySatisfied')
