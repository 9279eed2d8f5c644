apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: exists
    object: {apiVersion: csi.ceph.io/v1, kind: CephConnection, spec: {}}
    expect: {status: Ready, rule: exists}
  - name: failing
    object: {apiVersion: csi.ceph.io/v1, kind: ClientProfile, status: {phase: Failed}}
    expect: {status: Degraded, rule: failing}
  - name: pending
    object: {apiVersion: csi.ceph.io/v1, kind: ClientProfile, status: {phase: Pending}}
    expect: {status: Progressing, rule: pending}
