apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubevirt-virtual-machine
spec:
  description: A virtual machine is ready once its instance runs with the current spec and passes its readiness probe.
  sources:
    - https://github.com/kubevirt/api/blob/HEAD/core/v1/types.go
    - https://github.com/kubevirt/kubevirt/blob/HEAD/pkg/virt-controller/watch/vm/vm.go
  match:
    - {group: kubevirt.io, kind: VirtualMachine}
  # Its observedGeneration is the one that the running instance started with; desiredGeneration is the one last seen.
  staleness: ignore
  word: status.?printableStatus
  variables:
    mustRun: spec.?running.orValue(false) || spec.?runStrategy.orValue('') == 'Always'
    mustStop: "!spec.?running.orValue(true) || spec.?runStrategy.orValue('') == 'Halted'"
  rules:
    - name: failure
      when: isTrue('Failure')
      status: Degraded
    - name: needs-recovery
      when: isTrue('ManualRecoveryRequired')
      status: Degraded
    - name: cannot-start
      when: word.startsWith('Err') || word in ['CrashLoopBackOff', 'ImagePullBackOff', 'DataVolumeError']
      status: Degraded
      reason: ${word}
      message: ${(['PodScheduled', 'Synchronized', 'Ready'].filter(name, isFalse(name)).map(name, condition(name).message)).first()}
    - name: paused
      when: word == 'Paused' || isTrue('Paused')
      status: Suspended
      message: The virtual machine is paused
    - name: stopped
      is: Stopped
      when: "!variables.mustRun && size(status.?stateChangeRequests.orValue([])) == 0"
      status: Suspended
      message: The virtual machine is stopped
    - name: spec-not-seen
      when: status.?desiredGeneration.optMap(seen, seen < metadata.?generation.orValue(0)).orValue(false)
      status: Progressing
      reason: Stale
      message: The controller has not seen generation ${metadata.generation}
    - name: restart-required
      when: isTrue('RestartRequired')
      status: Suspended
    - name: hot-plugging
      when: "['HotVCPUChange', 'HotMemoryChange', 'VolumesChange'].exists(name, isTrue(name))"
      status: Progressing
    - name: running
      is: [Running, ""]
      when: "!variables.mustStop && (isTrue('Ready') || status.?ready.orValue(false))"
      status: Ready
    - name: changing
      status: Progressing
      reason: ${word}
      message: ${firstOf(condition('Ready').message, 'Waiting for the virtual machine to reach the state in its spec')}
  warnings:
    - {name: credentials-not-synced, when: isFalse('AccessCredentialsSynchronized')}
