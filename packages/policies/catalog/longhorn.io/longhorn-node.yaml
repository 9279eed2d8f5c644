apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: longhorn-node
spec:
  description: A storage node is ready once it and its disks are.
  sources:
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/k8s/pkg/apis/longhorn/v1beta2/node.go
    - https://github.com/longhorn/longhorn-manager/blob/HEAD/controller/monitor/environment_check_monitor.go
  match:
    - {group: longhorn.io, kind: Node}
  extends: ready-or-degraded
  variables:
    disks: status.?diskStatus.orValue({})
    failing: variables.disks.filter(name, variables.disks[?name].hasValue() && isFalse(variables.disks[name], 'Ready'))
    awaited: spec.?disks.orValue({}).filter(name, spec.disks[?name].hasValue() && !isTrue(variables.disks[?name].orValue({}), 'Ready'))
  rules:
    - name: disks-not-ready
      when: isTrue('Ready') && size(variables.failing) > 0
      status: Degraded
      reason: DiskNotReady
      message: Disk ${variables.failing.join(', ')} is not ready
    - name: disks-awaited
      when: size(variables.awaited) > 0 && isTrue('Ready')
      status: Progressing
      reason: DiskPending
      message: Waiting for a report on disk ${variables.awaited.join(', ')}
  warnings:
    - name: host-not-prepared
      when: >-
        ['MountPropagation', 'RequiredPackages', 'KernelModulesLoaded', 'NFSClientInstalled', 'Multipathd']
        .exists(name, isFalse(name))
    - name: unschedulable
      when: isFalse('Schedulable') || variables.disks.exists(name, isFalse(variables.disks[name], 'Schedulable'))
