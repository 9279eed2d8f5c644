apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: removed
    object:
      apiVersion: eraser.sh/v1
      kind: ImageList
      status: {success: 3, failed: 0, timestamp: '2026-01-01T00:00:00Z'}
    expect: {status: Ready, rule: removed}
  - name: one node failed
    object:
      apiVersion: eraser.sh/v1
      kind: ImageList
      status: {success: 2, failed: 1, timestamp: '2026-01-01T00:00:00Z'}
    expect: {status: Degraded, rule: failed-nodes}
  - name: new
    object: {apiVersion: eraser.sh/v1, kind: ImageList, status: {}}
    expect: {status: Progressing, rule: removing}
