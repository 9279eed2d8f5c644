apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: warnings do not block
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: Kafka
      status: {conditions: [{type: Warning, status: "True", reason: DeprecatedFields}, {type: Ready, status: "True"}]}
    expect: {status: Ready, rule: ready}
  - name: first deployment
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: Kafka
      status: {conditions: [{type: NotReady, status: "True", reason: Creating}]}
    expect: {status: Progressing, rule: creating}
  - name: an exception is retried
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: Kafka
      status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException, message: Brokers did not start}]}
    expect: {status: Degraded, rule: reconciliation-failed, message: Brokers did not start}
  - name: the topic operator uses Ready=False
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaTopic
      status: {conditions: [{type: Ready, status: "False", reason: NotSupported}]}
    expect: {status: Degraded, rule: not-ready}
  - name: paused
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaUser
      status: {conditions: [{type: ReconciliationPaused, status: "True"}]}
    expect: {status: Suspended, rule: reconciliation-paused}
  - name: unmanaged topic
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaTopic
      status: {conditions: [{type: Unmanaged, status: "True"}]}
    expect: {status: Suspended, rule: reconciliation-paused}
  - name: stopped connector
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaConnector
      status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: STOPPED}}}
    expect: {status: Suspended, rule: connector-paused, message: stopped}
  - name: a failed task outweighs Ready
    object:
      apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaConnector
      status:
        conditions: [{type: Ready, status: "True"}]
        connectorStatus: {tasks: [{state: RUNNING}, {state: FAILED}]}
    expect: {status: Degraded, rule: connector-failed}
  - name: not yet reconciled
    object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaBridge}
    expect: {status: Progressing, rule: not-ready-yet}
  - name: a connector has no worker
    object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: UNASSIGNED}}}}
    expect: {status: Progressing, rule: connector-starting}
  - name: a task restarts
    object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: RUNNING}, tasks: [{state: RESTARTING}]}}}
    expect: {status: Progressing, rule: connector-starting}
  - name: a mirroring task has failed
    object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, status: {conditions: [{type: Ready, status: "True"}], connectors: [{connector: {state: RUNNING}}, {connector: {state: RUNNING}, tasks: [{state: FAILED}]}]}}
    expect: {status: Degraded, rule: connector-failed, message: status.connectors}
  - name: every mirroring connector runs
    object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, status: {conditions: [{type: Ready, status: "True"}], connectors: [{connector: {state: RUNNING}}, {connector: {state: RUNNING}, tasks: [{state: RUNNING}]}]}}
    expect: {status: Ready, rule: ready}
  - name: a scale-down was refused
    object:
      apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {}
      status:
        observedGeneration: 1
        conditions: [{type: Warning, status: "True", reason: ScaleDownPreventionCheck}, {type: Ready, status: "True"}]
    expect: {status: Degraded, rule: change-reverted}
  - name: a scale-down waits for its rebalance
    object:
      apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      status:
        autoRebalance: {state: RebalanceOnScaleDown}
        conditions: [{type: Warning, status: "True", reason: ScaleDownPreventionCheck}, {type: Ready, status: "True"}]
    expect: {status: Progressing, rule: rebalancing-brokers}
  - name: its volumes cannot grow
    object:
      apiVersion: kafka.strimzi.io/v1
      kind: Kafka
      status:
        autoRebalance: {state: Idle}
        conditions:
          - {type: Warning, status: "True", reason: PvcResizingWarning, message: no resizing}
          - {type: Ready, status: "True"}
    expect: {status: Ready, warnings: [operator-warning]}
  - name: a topic's replication factor is being changed
    object:
      apiVersion: kafka.strimzi.io/v1
      kind: KafkaTopic
      metadata: {name: x, namespace: demo, generation: 1}
      spec: {replicas: 3}
      status:
        observedGeneration: 1
        conditions: [{type: Ready, status: "True"}]
        replicasChange: {state: pending, targetReplicas: 3}
    expect: {status: Progressing, rule: changing-replicas}
  - name: a topic's replication factor cannot be changed
    object:
      apiVersion: kafka.strimzi.io/v1
      kind: KafkaTopic
      status: {replicasChange: {state: pending, message: too few brokers}, conditions: [{type: Ready, status: "True"}]}
    expect: {status: Degraded, rule: replicas-change-failing}
  - name: one of a mirror's connectors is paused
    object:
      apiVersion: kafka.strimzi.io/v1
      kind: KafkaMirrorMaker2
      status: {connectors: [{connector: {state: PAUSED}}], conditions: [{type: Ready, status: "True"}]}
    expect: {status: Ready, warnings: [connector-not-running]}
