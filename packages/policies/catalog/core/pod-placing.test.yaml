apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: no node has room, and there is nothing to evict
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app}]}
      status:
        conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate,
          preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."}]
    related: []
    expect: {status: Progressing, stuckAfter: 0s, message: "1 Insufficient cpu."}
  - name: the autoscaler adds a node
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app}]}
      status:
        conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient cpu."}]
    related:
      - {apiVersion: v1, kind: Event, type: Normal, reason: TriggeredScaleUp, lastTimestamp: "2025-12-31T23:59:00Z",
        message: "1->2", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Progressing, stuckAfter: never, message: "on its way: 1->2"}
  - name: it has given that up
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app}]}
      status:
        conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient cpu."}]
    related:
      - {apiVersion: v1, kind: Event, type: Normal, reason: NotTriggerScaleUp, lastTimestamp: "2025-12-31T23:59:30Z",
        message: "x", involvedObject: {kind: Pod, name: web, uid: a}}
      - {apiVersion: v1, kind: Event, type: Normal, reason: TriggeredScaleUp, lastTimestamp: "2025-12-31T23:59:00Z",
        message: "x", involvedObject: {kind: Pod, name: web, uid: a}}
    expect: {status: Progressing, stuckAfter: 0s}
  - name: others are being evicted for it
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app}]}
      status:
        conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient cpu."}]
        nominatedNodeName: one
    expect: {status: Progressing, stuckAfter: never, message: node one}
  - name: a queue holds it
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {containers: [{name: app}]}
      status:
        conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]
    expect: {status: Progressing, stuckAfter: never}
  - name: its claim has no volume yet
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}
      status:
        conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims."}]
    related:
      - {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending},
        metadata: {name: data, annotations: {volume.kubernetes.io/storage-provisioner: disk}}}
    expect: {status: Progressing, stuckAfter: never, message: on its way from provisioner disk}
  - name: its node has gone down under it
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {nodeName: one, containers: [{name: app}]}
      status:
        conditions: [{type: Ready, status: "False"}]
        phase: Running
        containerStatuses: [{name: app, ready: true, state: {running: {}}}]
    related:
      - {apiVersion: v1, kind: Node, metadata: {name: one}, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status.}]}}
    expect: {status: Progressing, reason: NodeNotReady, stuckAfter: 0s, message: "node one is not ready: Kubelet stopped"}
  - name: its node has never taken it on
    object:
      apiVersion: v1
      kind: Pod
      metadata: {name: web, uid: a}
      spec: {nodeName: one, containers: [{name: app}]}
      status:
        conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2025-12-31T23:59:00Z"}]
        phase: Pending
    related:
      - {apiVersion: v1, kind: Node, metadata: {name: one}, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status.}]}}
    expect: {status: Progressing, reason: NodeNotReady}
