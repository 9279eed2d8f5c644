apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: kubevirt-virtual-machine-instance
spec:
  description: A virtual machine instance is ready once it runs and passes its readiness probe.
  sources:
    - https://github.com/kubevirt/api/blob/HEAD/core/v1/types.go
  match:
    - {group: kubevirt.io, kind: VirtualMachineInstance}
  word: status.?phase
  rules:
    # A VirtualMachine may start a new instance under the same name.
    - name: crashed-under-owner
      is: Failed
      when: metadata.?ownerReferences.orValue([]).exists(owner, owner.kind == 'VirtualMachine')
      status: Degraded
      message: ${status.?reason.orValue('The instance crashed or disappeared')}
    - name: crashed
      is: Failed
      status: Failed
      final: true
      message: ${status.?reason.orValue('The instance crashed or disappeared')}
    - {name: shut-down, is: Succeeded, status: Suspended, message: The instance was shut down}
    - name: host-unreachable
      is: Unknown
      status: Unknown
      message: The state of the instance could not be obtained from its host
    - name: paused
      when: isTrue('Paused')
      status: Suspended
    - name: unschedulable
      when: isFalse('PodScheduled') && condition('PodScheduled').reason == 'Unschedulable'
      status: Degraded
    - name: out-of-sync
      when: isFalse('Synchronized')
      status: Degraded
    - name: hot-plugging
      when: "['HotVCPUChange', 'HotMemoryChange', 'VolumesChange'].exists(name, isTrue(name))"
      status: Progressing
    - name: running
      is: Running
      when: isTrue('Ready')
      status: Ready
    - name: starting
      status: Progressing
      reason: ${word}
      message: ${firstOf(condition('Ready').message, 'Waiting for the instance to run')}
  warnings:
    - {name: credentials-not-synced, when: isFalse('AccessCredentialsSynchronized')}
