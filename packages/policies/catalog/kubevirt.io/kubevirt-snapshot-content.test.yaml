apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: usable
    object: {apiVersion: snapshot.kubevirt.io/v1beta1, kind: VirtualMachineSnapshotContent, status: {readyToUse: true}}
    expect: {status: Ready, rule: usable}
  - name: an error
    object:
      apiVersion: snapshot.kubevirt.io/v1beta1
      kind: VirtualMachineSnapshotContent
      status: {readyToUse: false, error: {message: no snapshot class}}
    expect: {status: Degraded, rule: error}
  - name: being taken
    object: {apiVersion: snapshot.kubevirt.io/v1beta1, kind: VirtualMachineSnapshotContent, status: {readyToUse: false}}
    expect: {status: Progressing, rule: snapshotting}
