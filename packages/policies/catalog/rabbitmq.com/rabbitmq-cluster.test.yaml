apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: warnings do not block
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      status:
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: NoWarnings, status: "False"}
          - {type: ReconcileSuccess, status: "True"}
    expect: {status: Ready, rule: ready}
  - name: paused
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}
    expect: {status: Suspended, rule: reconciliation-paused}
  - name: scaled to zero
    object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, spec: {replicas: 0}}
    expect: {status: Suspended, rule: scaled-to-zero}
  - name: a child cannot be updated
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      status:
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: ReconcileSuccess, status: "False", reason: Error, message: Volumes cannot shrink}
    expect: {status: Degraded, rule: reconciliation-failed, message: cannot shrink}
  - name: starting
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      status:
        conditions: [{type: AllReplicasReady, status: "False", reason: NotAllPodsReady, message: One Pod is missing}]
    expect: {status: Progressing, rule: waiting-for-replicas, message: One Pod is missing}
  - name: no endpoints
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "False"}]}
    expect: {status: Progressing, rule: waiting-for-endpoints}
  - name: first reconciliation
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      status:
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: ReconcileSuccess, status: "Unknown"}
    expect: {status: Progressing, rule: reconciling}
  - name: a change that the operator cannot make
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: ReconcileSuccess, status: "False", reason: FailedReconcilePVC}]}
    expect: {status: Degraded, rule: reconciliation-failed, reason: FailedReconcilePVC}
  - name: a change not yet seen
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      metadata: {generation: 2}
      status:
        observedGeneration: 1
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: ReconcileSuccess, status: "True"}
    expect: {status: Progressing, reason: Stale}
  - name: between two restarts of a rolling update
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      metadata: {name: bus, generation: 2}
      status:
        observedGeneration: 2
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: ReconcileSuccess, status: "True"}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: bus-server}
        spec: {replicas: 3}
        status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, updatedReplicas: 1}
    expect: {status: Progressing, rule: rolling-out}
  - name: after a rolling update
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      metadata: {name: bus, generation: 2}
      status:
        observedGeneration: 2
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: ReconcileSuccess, status: "True"}
    related:
      - apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: bus-server}
        spec: {replicas: 3}
        status: {observedGeneration: 2, replicas: 3, availableReplicas: 3, updatedReplicas: 3}
    expect: {status: Ready, rule: ready}
  - name: its memory request is not its limit
    object:
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      status:
        conditions:
          - {type: AllReplicasReady, status: "True"}
          - {type: ClusterAvailable, status: "True"}
          - {type: ReconcileSuccess, status: "True"}
          - {type: NoWarnings, status: "False", reason: MemoryRequestAndLimitDifferent}
    expect: {status: Ready, warnings: [operator-warning]}
