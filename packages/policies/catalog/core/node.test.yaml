apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: ready
    object:
      apiVersion: v1
      kind: Node
      status: {conditions: [{type: DiskPressure, status: "False"}, {type: Ready, status: "True", reason: KubeletReady}]}
    expect: {status: Ready, rule: ready, reason: KubeletReady}
  - name: cordoned
    object:
      apiVersion: v1
      kind: Node
      spec: {unschedulable: true}
      status: {conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, rule: cordoned}
  - name: no network plugin yet
    object:
      apiVersion: v1
      kind: Node
      status:
        conditions: [{type: Ready, status: "False", reason: KubeletNotReady, message: cni plugin not initialized}]
    expect: {status: Progressing, rule: kubelet-not-ready, reason: KubeletNotReady, message: cni plugin not initialized}
  - name: the kubelet has gone quiet
    object:
      apiVersion: v1
      kind: Node
      status:
        conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting}]
    expect: {status: Degraded, rule: kubelet-silent, reason: NodeStatusUnknown, message: stopped posting}
  - name: no route yet
    object:
      apiVersion: v1
      kind: Node
      status:
        conditions: [{type: Ready, status: "True"}, {type: NetworkUnavailable, status: "True", reason: NoRouteCreated}]
    expect: {status: Progressing, rule: network-unavailable, reason: NoRouteCreated}
  - name: short of disk
    object:
      apiVersion: v1
      kind: Node
      status:
        conditions:
          - {type: Ready, status: "True"}
          - {type: DiskPressure, status: "True", reason: KubeletHasDiskPressure}
          - {type: PIDPressure, status: "False", reason: KubeletHasSufficientPID}
    expect: {status: Degraded, rule: under-pressure, reason: KubeletHasDiskPressure}
  - name: only registered
    object: {apiVersion: v1, kind: Node}
    expect: {status: Progressing, rule: registering}
  - name: no cloud controller has initialized it
    object:
      apiVersion: v1
      kind: Node
      spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized}]}
      status: {conditions: [{type: Ready, status: "True"}]}
      metadata: {name: a}
    expect: {status: Ready, warnings: [uninitialized]}
  - name: its kubelet lacks something that it can do without
    object:
      apiVersion: v1
      kind: Node
      status:
        conditions:
          - type: Ready
            status: "True"
            message: "kubelet is posting ready status. WARNING: no CPU hard capping"
      metadata: {name: a}
    expect: {status: Ready, warnings: [kubelet-warning]}
  - name: the Events that led to its not being ready apply, and older ones do not
    object:
      apiVersion: v1
      kind: Node
      metadata: {name: a, uid: "1"}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-01-01T00:11:00Z"}]}
    related:
      - {apiVersion: v1, kind: Event, type: Warning, reason: Rebooted, lastTimestamp: "2026-01-01T00:10:00Z",
        involvedObject: {kind: Node, name: a, uid: a}}
      - {apiVersion: v1, kind: Event, type: Warning, reason: LongAgo, lastTimestamp: "2026-01-01T00:05:00Z",
        involvedObject: {kind: Node, name: a}}
    expect: {status: Degraded, events: [Rebooted]}
