apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: location available
    object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, status: {phase: Available}}
    expect: {status: Ready, rule: available}
  - name: repository ready
    object: {apiVersion: velero.io/v1, kind: BackupRepository, status: {phase: Ready}}
    expect: {status: Ready, rule: available}
  - name: unreachable
    object:
      apiVersion: velero.io/v1
      kind: BackupStorageLocation
      status: {phase: Unavailable, message: no such bucket}
    expect: {status: Degraded, rule: unavailable, message: no such bucket}
  - name: new
    object: {apiVersion: velero.io/v1, kind: BackupRepository, status: {phase: New}}
    expect: {status: Progressing, rule: validating}
  - name: its last maintenance failed
    object:
      apiVersion: velero.io/v1
      kind: BackupRepository
      status: {phase: Ready, recentMaintenance: [{result: Succeeded}, {result: Failed, message: locked}]}
    expect: {status: Ready, warnings: [maintenance-failed]}
