apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "True"}]}}
    expect: {status: Ready, rule: running}
  - name: its node has not joined
    object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Progressing, rule: waiting, reason: Provisioned}
  - name: its node is not ready
    object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", reason: NodeConditionsFailed, severity: Warning}]}}
    expect: {status: Progressing, rule: node-not-healthy, reason: NodeConditionsFailed}
  - name: its instance is gone
    object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, status: {phase: Failed, failureReason: UpdateError, failureMessage: instance terminated}}
    expect: {status: Failed, rule: failed, reason: UpdateError, message: instance terminated}
  - name: ready and available
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Available, status: "True"}]}}
    expect: {status: Ready, rule: running}
  - name: within minReadySeconds
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Available, status: "False", reason: WaitingForMinReadySeconds}]}}
    expect: {status: Progressing, rule: waiting, reason: WaitingForMinReadySeconds}
  - name: its health check fails
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, status: {phase: Running, conditions: [{type: Ready, status: "False"}, {type: HealthCheckSucceeded, status: "False", reason: UnhealthyNode}]}}
    expect: {status: Degraded, rule: error, reason: UnhealthyNode}
  - name: a failure in the deprecated fields
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, status: {phase: Running, deprecated: {v1beta1: {failureMessage: disk lost}}}}
    expect: {status: Degraded, rule: failure, message: disk lost}
  - name: paused by its annotation
    object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {annotations: {cluster.x-k8s.io/paused: ""}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    expect: {status: Suspended, rule: paused}
  - name: an update in place fails
    object:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Machine
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        observedGeneration: 1
        phase: Updating
        conditions: [{type: Updating, status: "True", reason: InPlaceUpdateFailed, observedGeneration: 1}]
    expect: {status: Degraded, rule: error, reason: InPlaceUpdateFailed}
  - name: its node was deleted
    object:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Machine
      status:
        phase: Running
        conditions:
          - {type: Ready, status: "False", reason: NotReady}
          - {type: NodeReady, status: "False", reason: NodeDeleted}
    expect: {status: Degraded, rule: error, reason: NodeDeleted}
  - name: it runs an earlier template
    object:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Machine
      status:
        phase: Running
        conditions: [{type: Ready, status: "True"}, {type: UpToDate, status: "False", reason: NotUpToDate}]
    expect: {status: Ready, warnings: [outdated]}
  - name: a failure that only its condition explains
    object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, status: {phase: Failed, conditions: [{type: Ready, status: "False", message: no such image}]}}
    expect: {status: Failed, message: no such image}
