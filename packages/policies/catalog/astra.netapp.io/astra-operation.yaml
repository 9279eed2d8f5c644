apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: astra-operation
spec:
  description: A backup, snapshot, restore or hook run of Astra or its successor Trident Protect is ready once it has completed.
  sources:
    - https://github.com/NetAppDocs/trident/blob/HEAD/trident-protect/monitor-trident-protect-resources.adoc
    - No public API definition was found; the rules follow the status fields that its objects carry.
  match:
    - {group: astra.netapp.io, kind: Backup}
    - {group: astra.netapp.io, kind: BackupRestore}
    - {group: astra.netapp.io, kind: BackupInplaceRestore}
    - {group: astra.netapp.io, kind: ExecHooksRun}
    - {group: astra.netapp.io, kind: ResourceBackup}
    - {group: astra.netapp.io, kind: ResticVolumeBackup}
    - {group: astra.netapp.io, kind: Snapshot}
    - {group: astra.netapp.io, kind: SnapshotRestore}
    - {group: astra.netapp.io, kind: SnapshotInplaceRestore}
    - {group: protect.trident.netapp.io, kind: Backup}
    - {group: protect.trident.netapp.io, kind: BackupRestore}
    - {group: protect.trident.netapp.io, kind: BackupInplaceRestore}
    - {group: protect.trident.netapp.io, kind: ExecHooksRun}
    - {group: protect.trident.netapp.io, kind: ResourceBackup}
    - {group: protect.trident.netapp.io, kind: ResticVolumeBackup}
    - {group: protect.trident.netapp.io, kind: Snapshot}
    - {group: protect.trident.netapp.io, kind: SnapshotRestore}
    - {group: protect.trident.netapp.io, kind: SnapshotInplaceRestore}
  word: status.?state
  variables:
    # Conditions are the operation's steps in order: false for the current one, unknown for later ones.
    step: status.?conditions.orValue([]).filter(step, step.?status.orValue('') == 'False').first()
    detail: status.?error.orValue(variables.step.?message.orValue(''))
  message: ${variables.detail}
  rules:
    - {name: completed, is: Completed, status: Ready, message: Finished successfully}
    - {name: failed, is: Failed, status: Failed}
    - {name: error, is: [Error, Removed], status: Degraded, reason: "${word}"}
    - {name: running, status: Progressing, reason: "${word}"}
