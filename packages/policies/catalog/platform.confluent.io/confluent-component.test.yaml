apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: platform.confluent.io/v1beta1
      kind: Kafka
      spec: {replicas: 2}
      status: {phase: RUNNING, readyReplicas: 2}
    expect: {status: Ready, rule: running}
  - name: scaled up a moment ago
    object:
      apiVersion: platform.confluent.io/v1beta1
      kind: Kafka
      spec: {replicas: 4}
      status: {phase: RUNNING, readyReplicas: 2}
    expect: {status: Progressing, rule: provisioning, message: 2 of 4}
  - name: provisioning
    object:
      apiVersion: platform.confluent.io/v1beta1
      kind: KRaftController
      status: {phase: PROVISIONING, readyReplicas: 1}
    expect: {status: Progressing, rule: provisioning}
  - name: rolling
    object:
      apiVersion: platform.confluent.io/v1beta1
      kind: Kafka
      status: {phase: RUNNING, readyReplicas: 1, conditions: [{type: platform.confluent.io/rolling, status: "True"}]}
    expect: {status: Progressing, rule: rolling}
  - name: failed
    object: {apiVersion: platform.confluent.io/v1beta1, kind: KsqlDB, status: {phase: FAILED}}
    expect: {status: Degraded, rule: failing}
  - name: more replicas remain than are wanted
    object: {apiVersion: platform.confluent.io/v1beta1, kind: Kafka, spec: {replicas: 3}, status: {phase: RUNNING, replicas: 5, readyReplicas: 5}}
    expect: {status: Progressing, rule: scaling-down}
