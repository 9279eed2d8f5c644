apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready pool
    object: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, status: {phase: Ready}}
    expect: {status: Ready, rule: ready}
  - name: connected store
    object: {apiVersion: ceph.rook.io/v1, kind: CephObjectStore, status: {phase: Connected}}
    expect: {status: Ready, rule: ready}
  - name: the bucket check fails
    object:
      apiVersion: ceph.rook.io/v1
      kind: CephObjectStore
      status: {phase: Failure, bucketStatus: {details: gateway refused}}
    expect: {status: Degraded, rule: failing, message: gateway refused}
  - name: reconciliation failed
    object: {apiVersion: ceph.rook.io/v1, kind: CephObjectStoreUser, status: {phase: ReconcileFailed}}
    expect: {status: Degraded, rule: failing}
  - name: in progress
    object: {apiVersion: ceph.rook.io/v1, kind: CephFilesystem, status: {phase: Progressing}}
    expect: {status: Progressing, rule: reconciling}
  - name: a pool whose mirroring fails
    object:
      apiVersion: ceph.rook.io/v1
      kind: CephBlockPool
      status: {phase: Ready, mirroringStatus: {summary: {health: ERROR}}}
    expect: {status: Ready, warnings: [mirroring-unhealthy]}
