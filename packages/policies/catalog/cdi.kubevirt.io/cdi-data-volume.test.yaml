apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: imported
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: Succeeded}}
    expect: {status: Ready, rule: populated}
  - name: cloning
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: CloneInProgress, progress: 40%, conditions: [{type: Running, status: "True"}]}}
    expect: {status: Progressing, rule: populating, reason: CloneInProgress, message: "40%"}
  - name: its Pod is starting
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: ImportScheduled, conditions: [{type: Running, status: "False", reason: ContainerCreating}]}}
    expect: {status: Progressing, rule: populating}
  - name: the importer keeps crashing
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: ImportInProgress, conditions: [{type: Running, status: "False", reason: CrashLoopBackOff, message: bad checksum}]}}
    expect: {status: Degraded, rule: transfer-failing, message: bad checksum}
  - name: reported as failed
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: Failed}}
    expect: {status: Degraded, rule: transfer-failing}
  - name: its claim is over quota
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {conditions: [{type: Bound, status: "False", reason: ErrExceededQuota}]}}
    expect: {status: Degraded, rule: claim-faulty, reason: ErrExceededQuota}
  - name: a multi-stage import
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: Paused}}
    expect: {status: Suspended, rule: between-checkpoints}
  - name: no workload uses it yet
    object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: WaitForFirstConsumer}}
    expect: {status: Progressing, rule: awaiting-consumer}
  - name: the image has another checksum
    object:
      apiVersion: cdi.kubevirt.io/v1beta1
      kind: DataVolume
      status: {phase: Failed, conditions: [{type: Running, status: "False", reason: Error, message: checksum mismatch}]}
    expect: {status: Failed, rule: wrong-checksum}
