apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      status:
        conditions: [{type: Ready, status: "True"}]
        diskStatus: {ssd: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready, rule: ready}
  - name: a disk is gone
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      status:
        conditions: [{type: Ready, status: "True"}]
        diskStatus: {ssd: {conditions: [{type: Ready, status: "False"}]}}
    expect: {status: Degraded, rule: disks-not-ready, message: Disk ssd}
  - name: the manager is down
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      status: {conditions: [{type: Ready, status: "False", reason: ManagerPodDown}]}
    expect: {status: Degraded, rule: not-ready}
  - name: a disk was just added
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      spec: {disks: {first: {}, second: {}}}
      status:
        conditions: [{type: Ready, status: "True"}]
        diskStatus: {first: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: disks-awaited, message: disk second}
  - name: every disk in its spec is ready
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      spec: {disks: {first: {}}}
      status:
        conditions: [{type: Ready, status: "True"}]
        diskStatus: {first: {conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Ready}
  - name: its host lacks a package
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      status:
        conditions:
          - {type: Ready, status: "True"}
          - {type: RequiredPackages, status: "False", reason: PackagesNotInstalled}
    expect: {status: Ready, warnings: [host-not-prepared]}
  - name: a disk is too full for new replicas
    object:
      apiVersion: longhorn.io/v1beta2
      kind: Node
      status:
        diskStatus:
          main:
            conditions: [{type: Ready, status: "True"}, {type: Schedulable, status: "False", reason: DiskPressure}]
        conditions: [{type: Ready, status: "True"}]
    expect: {status: Ready, warnings: [unschedulable]}
