apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: online
    object: {apiVersion: openebs.io/v1beta2, kind: DiskPool, status: {cr_state: Created, pool_status: Online}}
    expect: {status: Ready, rule: online}
  - name: faulted
    object: {apiVersion: openebs.io/v1beta2, kind: DiskPool, status: {cr_state: Created, pool_status: Faulted}}
    expect: {status: Degraded, rule: faulty}
  - name: new
    object: {apiVersion: openebs.io/v1beta2, kind: DiskPool, status: {cr_state: Creating}}
    expect: {status: Progressing, rule: creating}
