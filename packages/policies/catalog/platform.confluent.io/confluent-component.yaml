apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: confluent-component
spec:
  description: A Confluent Platform component is ready once it is RUNNING with all its replicas and is not rolling.
  sources:
    - The operator's source is not public; the rules follow the status fields that its objects carry.
  match:
    - {group: platform.confluent.io, kind: Kafka}
    - {group: platform.confluent.io, kind: Connect}
    - {group: platform.confluent.io, kind: ControlCenter}
    - {group: platform.confluent.io, kind: KafkaRestProxy}
    - {group: platform.confluent.io, kind: KRaftController}
    - {group: platform.confluent.io, kind: KsqlDB}
    - {group: platform.confluent.io, kind: SchemaRegistry}
    - {group: platform.confluent.io, kind: Zookeeper}
  word: status.?phase
  variables:
    ready: status.?readyReplicas.orValue(0)
    wanted: spec.?replicas.orValue(status.?replicas.orValue(1))
  rules:
    - name: failing
      is: [FAILED, ERROR]
      status: Degraded
      message: The phase is ${word}. ${condition('platform.confluent.io/resources-ready').message}
    - name: rolling
      when: isTrue('platform.confluent.io/rolling')
      status: Progressing
    - name: scaling-down
      when: variables.ready > variables.wanted
      status: Progressing
      reason: ScalingDown
      message: ${variables.ready} replicas remain, and ${variables.wanted} are wanted
    - name: running
      is: RUNNING
      when: variables.ready >= variables.wanted
      status: Ready
      message: ${variables.ready} of ${variables.wanted} replicas are ready
    - name: provisioning
      status: Progressing
      message: ${variables.ready} of ${variables.wanted} replicas are ready; waiting for the component to run in full
