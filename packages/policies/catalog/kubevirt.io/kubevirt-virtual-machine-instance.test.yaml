apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: LiveMigratable, status: "False"}]}}
    expect: {status: Ready, rule: running}
  - name: being scheduled
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Scheduling}}
    expect: {status: Progressing, rule: starting, reason: Scheduling}
  - name: its probe fails
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    expect: {status: Progressing, rule: starting}
  - name: paused
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}}
    expect: {status: Suspended, rule: paused}
  - name: no node fits
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Scheduling, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}}
    expect: {status: Degraded, rule: unschedulable}
  - name: its disk image cannot be pulled
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Scheduling, conditions: [{type: Synchronized, status: "False", reason: ImagePullBackOff}]}}
    expect: {status: Degraded, rule: out-of-sync, reason: ImagePullBackOff}
  - name: shut down
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Succeeded}}
    expect: {status: Suspended, rule: shut-down}
  - name: its host is silent
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Unknown}}
    expect: {status: Unknown, rule: host-unreachable}
  - name: crashed
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Failed}}
    expect: {status: Failed, rule: crashed}
  - name: "crashed, with an owner to restart it"
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, metadata: {ownerReferences: [{kind: VirtualMachine, name: db}]}, status: {phase: Failed}}
    expect: {status: Degraded, rule: crashed-under-owner}
  - name: a processor is being added
    object:
      apiVersion: kubevirt.io/v1
      kind: VirtualMachineInstance
      status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: HotVCPUChange, status: "True"}]}
    expect: {status: Progressing, rule: hot-plugging}
  - name: its guest has not got its keys
    object:
      apiVersion: kubevirt.io/v1
      kind: VirtualMachineInstance
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}, {type: AccessCredentialsSynchronized, status: "False"}]
    expect: {status: Ready, warnings: [credentials-not-synced]}
