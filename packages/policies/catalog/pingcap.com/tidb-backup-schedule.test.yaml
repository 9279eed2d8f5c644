apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: pingcap.com/v1alpha1, kind: BackupSchedule, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: paused
    object: {apiVersion: pingcap.com/v1alpha1, kind: BackupSchedule, spec: {pause: true}}
    expect: {status: Suspended, rule: paused}
