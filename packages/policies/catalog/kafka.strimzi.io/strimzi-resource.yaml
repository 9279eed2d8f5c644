apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: strimzi-resource
spec:
  description: A Strimzi resource is ready once its last reconciliation ended with the Ready condition.
  sources:
    - https://github.com/strimzi/strimzi-kafka-operator/blob/HEAD/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java
    - https://github.com/strimzi/strimzi-kafka-operator/blob/HEAD/api/src/main/java/io/strimzi/api/kafka/model/mirrormaker2/KafkaMirrorMaker2Status.java
    - https://github.com/apache/kafka/blob/HEAD/connect/runtime/src/main/java/org/apache/kafka/connect/runtime/AbstractStatus.java
    - https://github.com/strimzi/strimzi-kafka-operator/blob/HEAD/topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  match:
    - {group: kafka.strimzi.io, kind: Kafka}
    - {group: kafka.strimzi.io, kind: KafkaBridge}
    - {group: kafka.strimzi.io, kind: KafkaConnect}
    - {group: kafka.strimzi.io, kind: KafkaConnectS2I}
    - {group: kafka.strimzi.io, kind: KafkaConnector}
    - {group: kafka.strimzi.io, kind: KafkaMirrorMaker}
    - {group: kafka.strimzi.io, kind: KafkaMirrorMaker2}
    - {group: kafka.strimzi.io, kind: KafkaTopic}
    - {group: kafka.strimzi.io, kind: KafkaUser}
  extends: ready-or-degraded
  variables:
    # As Kafka Connect reports them: one for a KafkaConnector, and several for a KafkaMirrorMaker2.
    connectors: status.?connectorStatus.optMap(report, [report]).or(status.?connectors).orValue([])
    states: >-
      variables.connectors.map(report, [report.?connector.state.orValue('')] + report.?tasks.orValue([]).map(task, task.?state.orValue('')))
    # There can be many conditions of this one type.
    warnings: status.?conditions.orValue([]).filter(c, c.?type.orValue('') == 'Warning')
    reverted: variables.warnings.filter(c, c.?reason.orValue('') == 'ScaleDownPreventionCheck')
  rules:
    - name: reconciliation-paused
      when: isTrue('ReconciliationPaused') || isTrue('Unmanaged')
      status: Suspended
      message: The operator has been told to leave this resource alone
    - name: creating
      when: isTrue('NotReady') && condition('NotReady').reason == 'Creating'
      status: Progressing
    - name: reconciliation-failed
      when: isTrue('NotReady')
      status: Degraded
    - name: connector-paused
      when: status.?connectorStatus.connector.state.orValue('') in ['PAUSED', 'STOPPED']
      status: Suspended
      message: The connector is ${status.connectorStatus.connector.state.lowerAscii()}
    - name: connector-failed
      when: variables.states.exists(states, states.exists(state, state == 'FAILED'))
      status: Degraded
      message: "A connector or one of its tasks has failed; see status.${has(status.connectors) ? 'connectors' : 'connectorStatus'}"
    - name: connector-starting
      when: variables.states.exists(states, states.exists(state, state in ['UNASSIGNED', 'RESTARTING']))
      status: Progressing
      message: A connector or one of its tasks is not running on a worker yet
    # Ready stays True through each of the following.
    - name: rebalancing-brokers
      when: status.?autoRebalance.state.orValue('Idle') != 'Idle'
      status: Progressing
      reason: ${status.autoRebalance.state}
      message: Cruise Control is moving replicas for a change in the number of brokers
    - name: change-reverted
      when: size(variables.reverted) > 0
      status: Degraded
      reason: ScaleDownPreventionCheck
      message: ${firstOf(variables.reverted[0].?message, 'The operator has refused a scale-down or a change of role')}
    - name: replicas-change-failing
      when: status.?replicasChange.message.orValue('') != ''
      status: Degraded
      reason: ReplicasChangeFailing
      message: ${status.replicasChange.message}
    - name: changing-replicas
      when: status.?replicasChange.hasValue()
      status: Progressing
      message: Cruise Control is changing the replication factor
  warnings:
    - name: operator-warning
      when: size(variables.warnings) > 0
      reason: ${variables.warnings[0].?reason}
      message: ${variables.warnings.map(c, firstOf(c.?message, c.?reason)).join('; ')}
    - name: connector-not-running
      when: has(status.connectors) && variables.states.exists(states, 'PAUSED' in states || 'STOPPED' in states)
      message: A connector is paused or stopped; see status.connectors
