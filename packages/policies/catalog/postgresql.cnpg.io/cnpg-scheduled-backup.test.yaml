apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: checked
    object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, status: {lastCheckTime: "2026-01-01T00:00:00Z"}}
    expect: {status: Ready, rule: scheduled}
  - name: suspended
    object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, spec: {suspend: true}}
    expect: {status: Ready, rule: suspended, message: is suspended}
  - name: new
    object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, spec: {schedule: "@daily"}}
    expect: {status: Progressing, rule: unchecked}
  - name: an invalid schedule
    object:
      apiVersion: postgresql.cnpg.io/v1
      kind: ScheduledBackup
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {schedule: nonsense}
      status: {lastCheckTime: "2026-01-01T00:00:00Z", error: bad schedule}
    expect: {status: Degraded, rule: invalid, message: bad schedule}
