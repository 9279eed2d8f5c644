apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: running
    object:
      apiVersion: aiven.io/v1alpha1
      kind: PostgreSQL
      metadata:
        generation: 2
        annotations:
          controllers.aiven.io/generation-was-processed: '2'
          controllers.aiven.io/instance-is-running: 'true'
      status: {state: RUNNING}
    expect: {status: Ready, rule: running}
  - name: changed since
    object:
      apiVersion: aiven.io/v1alpha1
      kind: PostgreSQL
      metadata:
        generation: 3
        annotations:
          controllers.aiven.io/generation-was-processed: '2'
          controllers.aiven.io/instance-is-running: 'true'
      status: {state: RUNNING}
    expect: {status: Progressing, rule: unprocessed}
  - name: powered off
    object:
      apiVersion: aiven.io/v1alpha1
      kind: Kafka
      metadata:
        annotations:
          controllers.aiven.io/generation-was-processed: '1'
          controllers.aiven.io/instance-is-running: 'false'
    expect: {status: Suspended, rule: powered-off}
  - name: being built
    object:
      apiVersion: aiven.io/v1alpha1
      kind: Kafka
      metadata: {annotations: {controllers.aiven.io/generation-was-processed: '1'}}
      status: {state: REBUILDING}
    expect: {status: Progressing, rule: starting}
  - name: refused
    object:
      apiVersion: aiven.io/v1alpha1
      kind: KafkaTopic
      status: {conditions: [{type: Error, status: Unknown, reason: CreateOrUpdate, message: too many partitions}]}
    expect: {status: Degraded, rule: error, message: too many partitions}
