apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Always}, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: running}
  - name: started at an earlier generation
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {generation: 3}, status: {printableStatus: Running, ready: true, observedGeneration: 1, desiredGeneration: 3}}
    expect: {status: Ready, rule: running}
  - name: just edited
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {generation: 4}, status: {printableStatus: Running, ready: true, desiredGeneration: 3}}
    expect: {status: Progressing, rule: spec-not-seen, reason: Stale}
  - name: a change waits for a restart
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}, {type: RestartRequired, status: "True"}]}}
    expect: {status: Suspended, rule: restart-required}
  - name: its guest is not ready
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {printableStatus: Running, conditions: [{type: Ready, status: "False"}]}}
    expect: {status: Progressing, rule: changing}
  - name: migrating
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {printableStatus: Migrating, ready: true}}
    expect: {status: Progressing, rule: changing, reason: Migrating}
  - name: told to stop
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Halted}, status: {printableStatus: Running, ready: true}}
    expect: {status: Progressing, rule: changing}
  - name: told to start
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {running: true}, status: {printableStatus: Stopped}}
    expect: {status: Progressing, rule: changing}
  - name: stopped
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Halted}, status: {printableStatus: Stopped}}
    expect: {status: Suspended, rule: stopped}
  - name: paused
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {printableStatus: Paused, conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}}
    expect: {status: Suspended, rule: paused}
  - name: no node fits
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {printableStatus: ErrorUnschedulable, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: no KVM}]}}
    expect: {status: Degraded, rule: cannot-start, reason: ErrorUnschedulable, message: no KVM}
  - name: its instance cannot be created
    object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, status: {conditions: [{type: Failure, status: "True", reason: FailedCreate}]}}
    expect: {status: Degraded, rule: failure, reason: FailedCreate}
  - name: a failed change of volumes needs a hand
    object:
      apiVersion: kubevirt.io/v1
      kind: VirtualMachine
      status:
        printableStatus: Running
        conditions: [{type: Ready, status: "True"}, {type: ManualRecoveryRequired, status: "True"}]
    expect: {status: Degraded, rule: needs-recovery}
  - name: memory is being added
    object:
      apiVersion: kubevirt.io/v1
      kind: VirtualMachine
      status:
        printableStatus: Running
        conditions: [{type: Ready, status: "True"}, {type: HotMemoryChange, status: "True"}]
    expect: {status: Progressing, rule: hot-plugging}
  - name: its guest has not got its keys
    object:
      apiVersion: kubevirt.io/v1
      kind: VirtualMachine
      status:
        printableStatus: Running
        conditions: [{type: Ready, status: "True"}, {type: AccessCredentialsSynchronized, status: "False"}]
    expect: {status: Ready, warnings: [credentials-not-synced]}
